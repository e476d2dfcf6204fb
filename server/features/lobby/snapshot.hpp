// The `lobby` event.
#pragma once

#include <string>

#include "server/features/lobby/seek_book.hpp"

namespace crownhead::server {

struct Core;

/// The newest seeks and the best live games, a fixed number of each at most, so that its size stays flat
/// however busy the server is.
std::string lobby_snapshot(const Core& core, const SeekBook& seeks);

}  // namespace crownhead::server
