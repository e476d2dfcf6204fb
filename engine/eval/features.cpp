#include "engine/eval/features.hpp"

#include <memory>

namespace crownhead::engine {
namespace {

/// What a piece adds to the lanes of a viewer who sits on White's side.
Lanes step_of(const rules::Board& board, const std::array<Pattern, pattern_count>& patterns,
              rules::Square square, bool own, bool king) {
  Lanes lanes{};
  const int row = board.row_of(square);
  const int column = board.column_of(square);
  const int in_pair = own ? 1 : pair_base;

  lanes.set(king ? kings_pair : men_pair, in_pair);
  if (!king) {
    if (column < board.size / 2 - 1) lanes.set(left_pair, in_pair);
    if (column > board.size / 2) lanes.set(right_pair, in_pair);
    lanes.set(tempo, own ? board.height - 1 - row : -row);
    lanes.set(own ? own_skew : their_skew, 2 * column - (board.size - 1));
  }
  for (int i = 0; i < pattern_count; ++i) {
    const Pattern& pattern = patterns[i];
    const int digit = (own ? 1 : 2) + (king ? 2 : 0);
    if (!rules::has(pattern.squares, square) || digit >= pattern.states) continue;
    const Pattern lower_digits{pattern.squares & (rules::bit(square) - 1), pattern.states};
    lanes.set(first_pattern + i, digit * lower_digits.size());
  }
  return lanes;
}

std::unique_ptr<LaneSteps> make_lane_steps(rules::Variant variant) {
  const rules::Board& board = rules_of(variant).board;
  const auto patterns = patterns_of(variant);
  auto steps = std::make_unique<LaneSteps>();
  for (const rules::Side viewer : rules::both_sides) {
    for (const Lane lane : {tempo, own_skew, their_skew}) steps->empty_board[viewer].set(lane, lane_middle);
    for (const rules::Square square : rules::SquaresOf{board.squares()}) {
      const rules::Square seen = viewer == rules::Side::white ? square : turned(board, square);
      for (const rules::Side side : rules::both_sides) {
        for (const bool king : {false, true}) {
          steps->pieces[LaneSteps::index_of(side, king, square)][viewer] =
              step_of(board, patterns, seen, side == viewer, king);
        }
      }
    }
  }
  return steps;
}

}  // namespace

const LaneSteps& lane_steps(rules::Variant variant) {
  return rules::with_variant(variant, []<rules::Variant V>() -> const LaneSteps& {
    static const auto steps = make_lane_steps(V);
    return *steps;
  });
}

}  // namespace crownhead::engine
