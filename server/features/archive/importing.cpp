#include "server/features/archive/importing.hpp"

#include <algorithm>
#include <charconv>
#include <memory>
#include <sstream>
#include <type_traits>

#include "server/app/core.hpp"
#include "server/live/new_game.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t games_a_live_commit = 25;
constexpr std::size_t bytes_a_live_commit = std::size_t{64} << 10;

/// Changes when the fields of `db::Import` do, as the command and the server may be of different releases.
constexpr std::string_view call_format = "2";

struct Storing {
  std::vector<db::Import> games;
  db::Importer importer;
  ImportsDone done;
  std::vector<db::Imported> stored;
};

void store_next(Core& core, const std::shared_ptr<Storing>& job) {
  const std::size_t first = job->stored.size();
  if (first == job->games.size()) return job->done(std::move(job->stored));
  std::size_t end = core.started() ? first : job->games.size();
  for (std::size_t bytes = 0;
       end < job->games.size() && end - first < games_a_live_commit && bytes < bytes_a_live_commit; ++end) {
    bytes += job->games[end].moves.size() + job->games[end].annotations.size();
  }
  core.store.write(
      [job, first, end](db::Connection& connection) {
        std::vector<db::Imported> stored;
        for (std::size_t i = first; i < end; ++i) {
          stored.push_back(store_import(connection, job->games[i], random_id(), job->importer));
        }
        return stored;
      },
      [&core, job](const auto& stored) {
        if (!stored) {
          return job->done(
              protocol::Refusal{protocol::Code::unavailable,
                                "The database cannot store the games: " + stored.error().message + "."});
        }
        job->stored.insert(job->stored.end(), stored->begin(), stored->end());
        store_next(core, job);
      });
}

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

}  // namespace

void store_imports(Core& core, std::vector<db::Import> games, db::Importer importer, ImportsDone done) {
  importer.at = unix_now();
  store_next(core,
             std::make_shared<Storing>(Storing{std::move(games), std::move(importer), std::move(done), {}}));
}

OperatorCommand import_command(Core& core) {
  return {1, [&core](const Arguments& words, const CommandDone& done) {
            auto games = read_call(words);
            if (!games) {
              return done(
                  protocol::Refusal{protocol::Code::bad_request,
                                    "The running server is of another release. Restart it, and try again."});
            }
            store_imports(core, std::move(*games), {.is_operator = true}, [done](const auto& stored) {
              if (!stored) return done(stored.error());
              std::string lines;
              for (const db::Imported& game : *stored) {
                lines += game.id + ' ' + to_word(game.duplicate) + ' ' + to_word(game.is_new);
                for (const std::string& id : game.versions) lines += ' ' + id;
                lines += '\n';
              }
              done(std::move(lines));
            });
          }};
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
