#include "server/features/archive/importing.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>
#include <sstream>
#include <string>

#include <fmt/core.h>

#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t games_a_live_commit = 25;
constexpr std::size_t bytes_a_live_commit = std::size_t{64} << 10;

/// Changes when the fields of `db::Import` do, as the command and the server may be of different releases.
constexpr std::string_view call_format = "2";

std::string to_word(const std::string& text) { return text; }
std::string to_word(const std::optional<rules::Result>& result) {
  return result ? std::to_string(static_cast<int>(*result)) : "";
}
template <class Number>
std::string to_word(Number number) {
  return std::to_string(static_cast<int>(number));
}

void from_word(const std::string& word, std::string& text) { text = word; }
template <class Number>
void from_word(const std::string& word, Number& field) {
  int number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  field = static_cast<Number>(number);
}
void from_word(const std::string& word, std::optional<rules::Result>& result) {
  if (!word.empty()) from_word(word, result.emplace());
}

std::optional<std::vector<db::Import>> read_call(const Arguments& words) {
  bool whole = words[0] == call_format;
  std::vector<db::Import> games;
  for (auto word = words.begin() + 1; whole && word != words.end();) {
    db::Import::each_field(games.emplace_back(), [&](auto& field) {
      whole = whole && word != words.end();
      if (whole) from_word(*word++, field);
    });
  }
  return whole ? std::optional{std::move(games)} : std::nullopt;
}

std::string import_answer(const std::vector<db::Imported>& stored) {
  std::string lines;
  for (const db::Imported& game : stored) {
    lines += fmt::format("{} {:d} {:d}", game.id, game.duplicate, game.is_new);
    for (const std::string& id : game.versions) lines += ' ' + id;
    lines += '\n';
  }
  return lines;
}

/// The operator is told the database's own words.
Task<std::vector<db::Imported>> write_imports(db::Store& store, std::span<const db::Import> games,
                                              const db::Importer& importer) {
  const auto work = [games, &importer](db::Connection& connection) {
    std::vector<db::Imported> stored;
    for (const db::Import& game : games)
      stored.push_back(store_import(connection, game, random_id(), importer));
    return stored;
  };
  return Task<std::vector<db::Imported>>{[&store, work](const auto& then) {
    store.write(work, [then](auto stored) {
      if (stored) return then(std::move(*stored));
      then(Refusal{Code::unavailable, "import.not_stored"_key, {{"cause", stored.error().message}}});
    });
  }};
}

}  // namespace

Importing::Importing(Api& api, Database& database) : startup_(api.startup), database_(database) {
  api.commands.add("import", 1, [this](const Arguments& words) {
    auto games = read_call(words);
    if (!games) return ready<std::string>(bad_request("command.other_release"_key));
    return store(std::move(*games), {.is_operator = true}).map(import_answer);
  });
}

Task<std::vector<db::Imported>> Importing::store(std::vector<db::Import> games, db::Importer importer) {
  importer.at = unix_now();
  std::vector<db::Imported> stored;
  while (stored.size() < games.size()) {
    const auto rest = std::span<const db::Import>{games}.subspan(stored.size());
    std::size_t count = startup_.done() ? 0 : rest.size();
    for (std::size_t bytes = 0;
         count < std::min(rest.size(), games_a_live_commit) && bytes < bytes_a_live_commit; ++count)
      bytes += rest[count].moves.size() + rest[count].annotations.size();
    const auto some = co_await write_imports(database_.store, rest.first(count), importer);
    stored.insert(stored.end(), some.begin(), some.end());
  }
  co_return stored;
}

Arguments import_call(const std::vector<db::Import>& games) {
  Arguments words{"import", std::string{call_format}};
  for (const db::Import& game : games) {
    db::Import::each_field(game, [&](const auto& field) { words.push_back(to_word(field)); });
  }
  return words;
}

std::vector<db::Imported> read_import_answer(std::string_view answer) {
  std::vector<db::Imported> games;
  std::istringstream lines{std::string{answer}};
  for (std::string line; std::getline(lines, line);) {
    db::Imported& game = games.emplace_back();
    std::istringstream words{line};
    words >> game.id >> game.duplicate >> game.is_new;
    for (std::string id; words >> id;) game.versions.push_back(id);
  }
  return games;
}

}  // namespace crownhead::server
