// Finding damage in a database, which a server may be using.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "db/store/connection.hpp"

namespace crownhead::db {

struct Findings {
  std::int64_t games = 0;
  /// Games, and rows of other tables, that are wrong in a file that may be sound.
  std::int64_t damaged_records = 0;
  /// SQLite's own structure is broken, or a part of the schema is missing.
  bool file_damaged = false;

  bool sound() const { return damaged_records == 0 && !file_damaged; }
};

/// Runs SQLite's checks and replays every game, changing nothing. `tell` gets a line for each fault, and
/// `progress` the games so far. The games of an older format are read from a copy in the temporary folder.
/// Throws `Error` if that copy cannot be made.
Findings check(Connection& connection, const std::function<void(const std::string&)>& tell,
               const std::function<void(std::int64_t)>& progress = nullptr);

/// A line that names the game and what is wrong with it. Nothing if it is sound, or not stored.
std::optional<std::string> fault_in_game(Connection& connection, std::string_view id);

/// As `delete_game`, for a game whose fields may no longer say where it is listed. It reads all listings.
std::optional<std::string> delete_damaged_game(Connection& connection, std::string_view id);

}  // namespace crownhead::db
