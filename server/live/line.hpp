// A line of play that a client gives: a position, and moves from it.
#pragma once

#include <string>
#include <vector>

#include "protocol/refusal.hpp"
#include "rules/game.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// An empty `fen` is the start. The line may end the game, but not go on past its end.
protocol::Answer<rules::Game> play_line(rules::Variant variant, std::string_view fen,
                                        const std::vector<std::string>& moves, const Limits& limits);

}  // namespace crownhead::server
