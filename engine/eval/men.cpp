#include "engine/eval/men.hpp"

#include <algorithm>

namespace crownhead::engine {

double in_men(int score, rules::Variant variant, const rules::Position& position) {
  const auto [with_all, with_half] = rules_of(variant).man_worth;
  const int pieces = std::max(rules::count(position.pieces[rules::Side::white]),
                              rules::count(position.pieces[rules::Side::black]));
  const double gone = std::max(0.0, 1 - static_cast<double>(pieces) / rules_of(variant).pieces_a_side());
  return score / (with_all + 2 * gone * (with_half - with_all));
}

}  // namespace crownhead::engine
