// The names of squares and moves.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/checked.hpp"
#include "rules/position.hpp"

namespace crownhead::rules {

/// `32`, or `c3` in an algebraic variant.
std::string_view square_name(Variant variant, Square square);

/// Squares count from 1, row by row from the variant's `first_square`, in the algebraic variants too.
int square_number(Variant variant, Square square);
std::optional<Square> numbered_square(Variant variant, int number);

/// Reads the square that `text` starts with, and drops it from `text`. Numbers are read in every variant,
/// with or without leading zeros; `c3` and `C3` in the algebraic ones.
Checked<Square> take_square(Variant variant, std::string_view& text);

/// `32-28`, or a capture with its full path: `48x37x19x30`.
std::string spell(Variant variant, const Path& path);

/// The squares that a written move names. `-`, `x`, `X`, `:`, `–`, `—` and `×` all separate them alike,
/// spaces are ignored, and algebraic squares need no separator.
Checked<Route> read_route(Variant variant, std::string_view text);

}  // namespace crownhead::rules
