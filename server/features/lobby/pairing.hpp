// From two players who have agreed to the game on their screens.
#pragma once

#include <functional>
#include <vector>

#include "server/live/client.hpp"
#include "server/live/live_game.hpp"

namespace crownhead::server {

struct Core;

/// Reads a player's rating (none for a guest). It refuses early one whom a game on these terms would refuse.
void check_entrant(Core& core, const db::Player& player, const protocol::Terms& terms,
                   const std::function<void(const protocol::Answer<std::optional<db::SeatRating>>&)>& done);

/// Sends the game's `state` and a `paired`.
void tell_paired(LiveGame& game, Client& client);

/// Starts a game. Once it is stored, the client of each reply is told, and then gets the answer. `on_start`
/// runs last.
void pair(Core& core, db::GameRecord record, std::vector<Reply> replies, Condition condition = nullptr,
          const std::function<void(LiveGame&)>& on_start = nullptr);

/// Whether this news ties the players to a board, so that they could not turn to a second game.
bool ties_to_board(const Room& room, const News& news);

}  // namespace crownhead::server
