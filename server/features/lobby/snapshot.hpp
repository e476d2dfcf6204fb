// The `lobby` event.
#pragma once

#include <string>

#include "server/features/lobby/seek_book.hpp"
#include "server/live/live_games.hpp"
#include "server/live/online.hpp"

namespace crownhead::server {

/// The newest seeks and the best live games, a fixed number of each at most, so that its size stays flat
/// however busy the server is.
std::string lobby_snapshot(const SeekBook& seeks, const LiveGames& live, const Online& online);

}  // namespace crownhead::server
