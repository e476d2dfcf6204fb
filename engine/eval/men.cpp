#include "engine/eval/men.hpp"

#include <algorithm>

namespace crownhead::engine {
namespace {

/// What one man more adds to the score of the built-in weights, while the larger side has all its pieces and
/// half of them. New weights need these measured again: see docs/engine-internals.md.
struct ManWorth {
  int with_all;
  int with_half;
};

ManWorth man_worth(rules::Variant variant) {
  using enum rules::Variant;
  switch (variant) {
    // Men are no measure of who leads in Antidraughts, so it borrows the chances that a man stands for.
    case antidraughts:
    case international:
      return {70, 110};
    case english:
      return {150, 190};
    case brazilian:
    case russian:
      return {120, 175};
    case canadian:
      return {55, 73};
    case turkish:
      return {60, 105};
    case frisian:
      return {88, 138};
    case breakthrough:
      return {57, 105};
  }
  return {70, 110};
}

}  // namespace

double in_men(int score, rules::Variant variant, const rules::Position& position) {
  const auto [with_all, with_half] = man_worth(variant);
  const int pieces = std::max(rules::count(position.pieces[rules::Side::white]),
                              rules::count(position.pieces[rules::Side::black]));
  const double gone = std::max(0.0, 1 - static_cast<double>(pieces) / rules_of(variant).pieces_a_side());
  return score / (with_all + 2 * gone * (with_half - with_all));
}

}  // namespace crownhead::engine
