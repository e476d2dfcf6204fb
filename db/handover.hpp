// Giving a guest's games and uploads to an account. A game between the two stays as it is, as nobody plays
// against themself.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "db/store/connection.hpp"

namespace crownhead::db {

/// What a guest has to give.
struct Belongings {
  int games = 0;
  /// Those of `games` that are not over.
  int unfinished = 0;
  /// Those of `unfinished` that are against people, and so count towards a player's limit.
  int open = 0;
  int uploads = 0;
  /// Games against the account that are not over. They are not among `games`.
  int unfinished_between = 0;
};
Belongings belongings_of(Connection& connection, std::string_view guest, std::string_view account);

/// Those that the guest has made or been sent.
void hand_over_challenges(Connection& connection, std::string_view guest, std::string_view account);

// Each hands over `most` at most, inside a transaction. The triggers move the listings, and what an account
// has is no longer deleted with the games of guests.

/// Gives the ids of the games.
std::vector<std::string> hand_over_games(Connection& connection, std::string_view guest,
                                         std::string_view account, int most);
/// Gives their number.
int hand_over_uploads(Connection& connection, std::string_view guest, std::string_view account, int most);

}  // namespace crownhead::db
