// From two players who have agreed to the game on their screens.
#pragma once

#include <string>

#include "server/api/access.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

/// Refuses early a player whom a game on these terms would refuse.
Condition entry_check(const Admission& admission, const db::Player& player, const protocol::Terms& terms);

/// Sends the game's `state` and a `paired`.
void tell_paired(LiveGame& game, Client& client);

/// Starts a game between two sockets, and ends in its id. Both are told of it, and `waiter` of a refusal too.
Task<std::string> pair(LiveGames& games, db::GameRecord record, db::Origin origin, ClientLink waiter,
                       ClientLink taker);

/// Whether this news ties the players to a board, so that they could not turn to a second game.
bool ties_to_board(const Room& room, const News& news);

}  // namespace crownhead::server
