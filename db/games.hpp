// Storing and loading games. The writing functions belong inside a transaction.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

/// Stores a new game with its players. The record's seats are brought up to date, as `load_game` gives them.
void insert_game(Connection& connection, GameRecord& game);

/// Stores all that can change in a game, and brings the record's seats up to date.
void update_game(Connection& connection, GameRecord& game);

/// What a move, an offer or a takeback changes.
struct Progress {
  static Progress of(const GameRecord& game);

  std::string game;
  std::int64_t seq;
  std::int64_t rewound_at;
  int opening_plies;
  int ply;
  rules::Side turn;
  Instant turn_started;
  std::array<std::optional<rules::Side>, 3> offers;
  rules::BySide<std::optional<int>> draw_offered_at;
  std::optional<Instant> wake_at;
  std::string moves;
  /// Whether play time is to be stored too.
  bool timed;
  /// False leaves the stored `wake_at`, and its index, as they are.
  bool moves_wake_at = true;
};

/// Cheaper than `update_game`, as no listing's index moves.
void update_progress(Connection& connection, const Progress& progress);

void set_wake_at(Connection& connection, std::string_view id, std::optional<Instant> wake_at);

std::optional<GameRecord> load_game(Connection& connection, std::string_view id);

/// Removes a game, with its rows in other tables and its effect on ratings. If it was a rematch, gives the id
/// of the game before it, which no longer points to it.
std::optional<std::string> delete_game(Connection& connection, std::string_view id);

struct Wakeups {
  /// The games whose `wake_at` has come, earliest first.
  std::vector<std::string> due;
  /// The earliest `wake_at` of all.
  std::optional<Instant> earliest;
};
Wakeups games_to_wake(Connection& connection, Instant until, int most);

/// The ids of a player's waiting and running games against people.
std::vector<std::string> open_games_of(Connection& connection, std::string_view player);
/// Whether there are at least `count` of those.
bool has_open_games(Connection& connection, std::string_view player, int count);

/// The finished correspondence games in which the player's opponent offers a rematch, newest first.
std::vector<std::string> rematches_offered_to(Connection& connection, std::string_view player, int most);

}  // namespace crownhead::db
