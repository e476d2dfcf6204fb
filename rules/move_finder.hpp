// From the squares that someone wrote to the move they meant, or to the reason why there is none.
#pragma once

#include <vector>

#include "rules/checked.hpp"
#include "rules/position.hpp"
#include "rules/square_names.hpp"

namespace crownhead::rules {

/// One path for each move that `written` can mean: its start, its end, and any of the stops between.
/// An exact full path wins over the short form of a longer capture.
std::vector<Path> matching_paths(const std::vector<Path>& legal, const Route& written);

/// The one path among `legal`, the paths of `position`, that `written` means.
Checked<Path> find_path(Variant variant, const Position& position, const std::vector<Path>& legal,
                        const Route& written);
/// The same, with refusals in a file's own names for the squares.
Checked<Path> find_path(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
                        const Route& written);

/// Refuses a written move that fits all of `paths`.
Fault ambiguous_move(const SquareNames& names, const std::vector<Path>& paths);

}  // namespace crownhead::rules
