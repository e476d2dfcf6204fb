#include "db/store/check.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "db/game_pdn.hpp"
#include "db/games.hpp"
#include "db/store/migrations.hpp"

namespace crownhead::db {
namespace {

using rules::Reason;
using rules::Result;
using rules::Side;
using Tell = std::function<void(const std::string&)>;

/// Each read is short, so that a running server can fold its log in.
constexpr int games_a_read = 200;

bool has_known_values(const GameRecord& game) {
  const auto is_side = [](std::optional<Side> side) { return side <= Side::black; };
  return game.opponent <= Opponent::import && game.status <= Status::over && game.result <= Result::aborted &&
         game.reason <= Reason::arbiter && is_side(game.turn) &&
         std::all_of(game.offers.begin(), game.offers.end(), is_side);
}

/// Where the record and its replayed moves disagree.
std::optional<std::string> disagreement(const GameRecord& record, const rules::Game& game) {
  if (record.ply != game.ply())
    return fmt::format("it should have {} plies, and has {}", record.ply, game.ply());
  if (record.turn != game.turn()) return "the wrong side is to move";
  // An import has whatever result its file gave.
  if (record.opponent == Opponent::import) return std::nullopt;

  const bool over = record.status == Status::over;
  if (record.result.has_value() != over || record.reason.has_value() != over)
    return over ? "it is over, but has no result" : "it has a result, but is not over";
  if (record.status == Status::waiting || record.result == Result::aborted) return std::nullopt;
  if (!record.seats[Side::white] || !record.seats[Side::black]) return "a seat is empty";
  if (record.reason == Reason::arbiter) return std::nullopt;
  const bool ended_on_the_board = over && *record.reason < Reason::resign;
  const auto stored =
      ended_on_the_board ? std::optional{rules::Outcome{*record.result, *record.reason}} : std::nullopt;
  if (stored != game.outcome()) return "its result is not the one that its moves lead to";
  return std::nullopt;
}

void check_structure(Connection& connection, Findings& findings, const Tell& tell) {
  for (Statement row = connection.query("PRAGMA integrity_check(20)"); row.step();) {
    const auto line = row.get<std::string>(0);
    if (line == "ok") continue;
    findings.file_damaged = true;
    tell("the file is damaged: " + line.substr(line.starts_with("***") ? line.find('\n') + 1 : 0));
  }
}

/// Each table, index, trigger and view, such as "table games", with its columns if it is a table.
std::map<std::string, std::set<std::string>> schema_of(Connection& connection) {
  std::map<std::string, std::set<std::string>> parts;
  Statement row = connection.query(
      "SELECT part.type || ' ' || part.name, field.name FROM sqlite_schema AS part"
      " LEFT JOIN pragma_table_xinfo(iif(part.type = 'table', part.name, '')) AS field"
      " WHERE part.name NOT GLOB 'sqlite_*'");
  while (row.step()) {
    auto& columns = parts[row.get<std::string>(0)];
    if (const auto column = row.get<std::optional<std::string>>(1)) columns.insert(*column);
  }
  return parts;
}

/// Whether the file has all that the steps of its format make. It may have more, such as Litestream's tables.
bool check_schema(Connection& connection, const Tell& tell) {
  Connection model{{}, Connection::Access::write};
  apply_missing_steps(model, migrations().first(format_of(connection)));
  const auto found = schema_of(connection);
  bool whole = true;
  const auto lacks = [&](const std::string& what) {
    whole = false;
    tell("the file lacks the " + what);
  };
  for (const auto& [part, columns] : schema_of(model)) {
    if (!found.contains(part)) {
      lacks(part);
      continue;
    }
    for (const std::string& column : columns) {
      if (!found.at(part).contains(column)) lacks(("column " + column).append(" of the ").append(part));
    }
  }
  return whole;
}

void check_references(Connection& connection, Findings& findings, const Tell& tell) {
  Statement row = connection.query(
      "SELECT iif(\"table\" = 'games', 'game ' || (SELECT id FROM games WHERE number = broken.rowid) ||"
      " ' is damaged: it', 'a row of ' || \"table\"), parent FROM pragma_foreign_key_check AS broken");
  while (row.step()) {
    ++findings.damaged_records;
    tell(row.get<std::string>(0) + " refers to a missing row of " + row.get<std::string>(1));
  }
}

void check_games(Connection& connection, Findings& findings, const Tell& tell,
                 const std::function<void(std::int64_t)>& progress) {
  for (std::int64_t after = 0, before = -1; std::exchange(before, after) != after;) {
    connection.transact([&] {
      Statement row = connection.query(
          "SELECT number, id FROM games WHERE number > ? ORDER BY number LIMIT ?", after, games_a_read);
      for (std::string id; row.step(); ++findings.games) {
        row.read(after, id);
        const auto fault = fault_in_game(connection, id);
        if (!fault) continue;
        ++findings.damaged_records;
        tell(*fault);
      }
    });
    if (progress) progress(findings.games);
  }
}

}  // namespace

std::optional<std::string> fault_in_game(Connection& connection, std::string_view id) {
  const std::string damaged = "game " + std::string{id} + " is damaged: ";
  try {
    const auto record = load_game(connection, id);
    if (!record) return std::nullopt;
    if (!has_known_values(*record)) return damaged + "a field has a value that means nothing";
    const Score score = replay(*record);
    if (const auto fault = disagreement(*record, score.game)) return damaged + *fault;
    if (record->opponent == Opponent::import) load_pdn(connection, *record, score);
    return std::nullopt;
  } catch (const Error& error) {
    if (error.of_the_file()) throw;
    const std::string message = error.what();
    return message.starts_with(damaged) ? message : damaged + message;
  }
}

Findings check(Connection& connection, const Tell& tell, const std::function<void(std::int64_t)>& progress) {
  Findings findings;
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      findings.file_damaged = true;
      tell(std::string{"the file cannot be read to its end: "} + error.what());
    }
  };
  attempt([&] { check_structure(connection, findings, tell); });
  bool whole = true;
  attempt([&] { whole = check_schema(connection, tell); });
  if (!whole) {
    // Every game would then seem damaged.
    findings.file_damaged = true;
    return findings;
  }
  attempt([&] { check_references(connection, findings, tell); });

  if (format_of(connection) == std::ssize(migrations())) {
    attempt([&] { check_games(connection, findings, tell, progress); });
  } else if (!findings.file_damaged) {
    const PendingFile scratch{std::filesystem::temp_directory_path() / "crownhead-check"};
    copy_into(connection, scratch);
    Connection upgraded{scratch.path(), Connection::Access::write};
    apply_missing_steps(upgraded);
    check_games(upgraded, findings, tell, progress);
  }
  return findings;
}

std::optional<std::string> delete_damaged_game(Connection& connection, std::string_view id) {
  // A place ends in the game's number: see the view `game_listings`.
  connection.run("DELETE FROM listings WHERE place % (1 << 36) = (SELECT number FROM games WHERE id = ?)",
                 id);
  return delete_game(connection, id);
}

}  // namespace crownhead::db
