// The CPU as a player at a board.
#pragma once

#include "server/features/bots/bots.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

struct BotsFeature {
  /// `bots` thinks about what each room's CPU owes: a move, or an answer to a draw offer.
  BotsFeature(LiveGames& games, Bots& bots);
};

}  // namespace crownhead::server
