// The variants in which a game that names none is worth replaying, by the look of its text.
#pragma once

#include <vector>

#include "rules/pdn/scanner.hpp"

namespace crownhead::rules::pdn {

/// The usual variants that are written as `game` is, the most common first. A game that is legal in one of
/// them is never read as another, so this list must not grow: files would change their meaning.
std::vector<Variant> usual_candidates(const GameText& game);

/// The other variants whose notation and board `game` uses, the most common first.
std::vector<Variant> further_candidates(const GameText& game);

/// False if the game's first move cannot be played from the start of `variant`. Far cheaper than a replay.
bool may_open(Variant variant, const GameText& game);

}  // namespace crownhead::rules::pdn
