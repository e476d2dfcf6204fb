// The three-move ballot of English draughts, which keeps strong players out of their favourite drawn lines.
#pragma once

#include <cstdint>
#include <functional>

#include "rules/game.hpp"

namespace crownhead::server {

/// An English game with three plies played at random. Openings in which either side loses a man by force in
/// the next few plies are barred. `random_below(n)` gives a number from 0 to n - 1.
rules::Game draw_opening(const std::function<std::uint32_t(std::uint32_t)>& random_below);

}  // namespace crownhead::server
