// From two players who have agreed to the game on their screens.
#pragma once

#include <string>

#include "server/api/access.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

/// Refuses early a player whom a game on these terms would refuse.
Condition entry_check(const Admission& admission, const db::Player& player, const protocol::Terms& terms);

/// Refuses if either has blocked the other. It does not say which.
std::optional<Refusal> refuse_blocked(db::Connection& connection, const std::string& one,
                                      const std::string& other);

/// Starts a game between two sockets, and ends in its id. Both are told of it, and `waiter` of a refusal too.
Task<std::string> pair(LiveGames& games, db::GameRecord record, db::Origin origin, ClientLink waiter,
                       ClientLink taker);

/// Whether this news ties the players to a board, so that they could not turn to a second game.
bool ties_to_board(const Room& room, const News& news);

}  // namespace crownhead::server
