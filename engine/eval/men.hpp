// Scores as people read them: in men.
#pragma once

#include "rules/position.hpp"
#include "rules/variant.hpp"

namespace crownhead::engine {

/// A score that is not decisive, as a lead in men. A man decides more in some variants than in others, and
/// more as the board empties, so the scale depends on the position. The search never uses it.
double in_men(int score, rules::Variant variant, const rules::Position& position);

}  // namespace crownhead::engine
