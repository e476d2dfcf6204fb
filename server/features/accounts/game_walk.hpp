// Work on many games, a few at a time, so that everybody else's moves are stored in between.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/live/live_game.hpp"

namespace crownhead::server {

struct Core;

inline constexpr int games_a_stride = 20;

/// Runs inside a visit to the game, and calls its second argument once.
using GameStep = std::function<void(LiveGame&, const LiveGame::Done&)>;

/// Takes `step` in each of the games that exists. `done` hears whether all went well. A game that fails is
/// passed over, but the walk ends when the database takes no writes.
void walk_games(Core& core, std::vector<std::string> ids, GameStep step, std::function<void(bool)> done);

}  // namespace crownhead::server
