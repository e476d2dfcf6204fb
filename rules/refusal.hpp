// Why a written move is not legal, in the words of the rule that forbids it.
#pragma once

#include <cstddef>
#include <vector>

#include "rules/checked.hpp"
#include "rules/square_names.hpp"

namespace crownhead::rules {

/// Whether `route` starts where `written` does, and passes the rest of it in order within `stops` squares.
bool passes(const Route& route, std::size_t stops, const Route& written, std::size_t wanted);

/// `written` must fit none of `legal`.
Fault why_not(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
              const Route& written);

}  // namespace crownhead::rules
