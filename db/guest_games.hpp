// Forgetting the games of guests. The table `guest_games` holds those that may go, with the time from which
// their days count. Times are in seconds since 1970.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/store/connection.hpp"

namespace crownhead::db {

struct DeletedGame {
  std::string id;
  /// The game of which it was the rematch, if that is stored.
  std::optional<std::string> earlier;
};

/// One look at an index, however many games there are.
bool has_guest_games_before(Connection& connection, std::int64_t time);

/// Takes the `most` oldest games from before `time`. It deletes them, with the guests who then have no game
/// and no mark of the operator's, but spares for good a game that an account has played or uploaded, also one
/// that was a guest then, and an upload that the operator has made public.
std::vector<DeletedGame> delete_guest_games_before(Connection& connection, std::int64_t time, int most);

/// Lets a game's days count from `time` again, if they count at all.
void renew_guest_game(Connection& connection, std::string_view id, std::int64_t time);
/// Keeps a game for good.
void spare_guest_game(Connection& connection, std::string_view id);

}  // namespace crownhead::db
