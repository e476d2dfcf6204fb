// The short notation of Russian books, which gives only the file that a piece comes from: `cd4`, `d:f6`.
#pragma once

#include <string_view>
#include <vector>

#include "rules/square_names.hpp"

namespace crownhead::rules::pdn {

/// `move` is from `move_length`.
bool is_short_move(std::string_view move);

/// One path for each move that `move` can mean among `legal`, the paths of `position`. Never an empty list.
Checked<std::vector<Path>> paths_of_short_move(const SquareNames& names, const Position& position,
                                               const std::vector<Path>& legal, std::string_view move);

}  // namespace crownhead::rules::pdn
