// What the evaluation looks at, and where each weight lies in a variant's table of cells.
//
// Everything is seen from the side to move, with the board turned round for Black. Most features are lanes:
// numbers to which every piece adds a fixed amount, so that a move updates them all with a few vector
// additions. Each lane's number picks one cell of its own stretch of the table.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "rules/position.hpp"

namespace crownhead::engine {

/// A region of the board. Its lane reads the squares as the digits of a number, lowest square first:
/// 0 empty, 1 own man, 2 their man, 3 own king, 4 their king. With 3 states, kings are not seen.
struct Pattern {
  rules::Wide squares = 0;
  int states = 3;

  constexpr int size() const {
    int cells = 1;
    for (int i = rules::count(squares); i > 0; --i) cells *= states;
    return cells;
  }
};

/// The lanes that count pieces. A pair is `own + pair_base * theirs`.
enum Lane : int { men_pair, kings_pair, left_pair, right_pair, tempo, own_skew, their_skew, first_pattern };
inline constexpr int lane_count = 32;
inline constexpr int pair_base = 32;
inline constexpr int pattern_count = lane_count - first_pattern;

constexpr std::array<Pattern, pattern_count> patterns_of(rules::Variant variant) {
  const rules::VariantRules& rules = rules_of(variant);
  std::array<Pattern, pattern_count> patterns{};
  std::size_t used = 0;
  using Starts = std::initializer_list<int>;
  const auto add = [&](int height, int width, Starts tops, Starts lefts, int states = 3) {
    for (const int top : tops) {
      for (const int left : lefts) {
        patterns.at(used++) = {rules.board.squares_where([&](int row, int column) {
                                 return row >= top && row < top + height && column >= left &&
                                        column < left + width;
                               }),
                               states};
      }
    }
  };
  if (rules.board.every_square && rules.empty_back_rows == 0) {
    add(4, 2, {0, 2, 4}, {0, 2, 4, 6});
    add(4, 2, {1, 3}, {1, 5});
    add(2, 4, {1, 3, 5}, {0, 2, 4});
  } else if (rules.board.every_square) {
    add(4, 2, {1, 3}, {0, 1, 2, 3, 4, 5, 6});
    add(2, 4, {1, 2, 3, 4, 5}, {0, 4});
  } else if (rules.board.size == 12) {
    add(4, 4, {0, 2, 4, 6, 8}, {0, 2, 4, 6, 8});
  } else if (rules.board.size > rules.board.height) {
    add(4, 4, {0, 1, 2, 3, 4}, {0, 2, 3, 4, 6});
  } else if (rules.board.size == 10) {
    add(4, 4, {0, 2, 4, 6}, {0, 2, 4, 6});
    add(4, 4, {1, 3, 5}, {1, 3, 5});
  } else if (rules.kings_fly) {
    add(4, 4, {0, 1, 2, 3, 4}, {0, 1, 2, 3, 4});
  } else {
    add(4, 4, {0, 1, 2, 3, 4}, {0, 2, 4});
    add(4, 3, {0, 4}, {0, 2, 3, 5}, 5);
    add(3, 4, {2, 3}, {2}, 5);
  }
  return patterns;
}

/// The first cell of each feature that is no lane.
namespace cell {

/// Multiplied by the lead in men, and in kings.
inline constexpr int man = 0;
inline constexpr int king = 1;
/// For each king, by owner: its square; its safe moves; and, if it does not fly, its distance from the
/// nearest enemy when behind, level or ahead.
inline constexpr int king_square = 2;
inline constexpr int king_square_size = 88;
inline constexpr int king_moves = king_square + 2 * king_square_size;
inline constexpr int king_moves_size = 24;
inline constexpr int king_distance = king_moves + 2 * king_moves_size;
inline constexpr int king_distance_size = 3 * 8;
/// With kings on the board, the material picks a factor for the whole sum and a term to add, so that a lead
/// that cannot win counts for nothing.
inline constexpr int ending = king_distance + 2 * king_distance_size;
inline constexpr int ending_men = 7;
inline constexpr int ending_kings = 5;
inline constexpr int first_lane = ending + ending_men * ending_kings * ending_men * ending_kings;

}  // namespace cell

/// No tempo or skew is further from 0, which has the middle cell of its lane.
inline constexpr int lane_middle = 512;

/// The first cell of each lane, and then the number of cells.
constexpr std::array<int, lane_count + 1> lane_starts(rules::Variant variant) {
  const auto patterns = patterns_of(variant);
  std::array<int, lane_count + 1> starts{cell::first_lane};
  for (int lane = 0; lane < lane_count; ++lane) {
    starts[lane + 1] =
        starts[lane] + (lane < first_pattern ? 2 * lane_middle : patterns[lane - first_pattern].size());
  }
  return starts;
}

/// The square that Black sees where White sees `square`.
constexpr rules::Square turned(const rules::Board& board, rules::Square square) {
  return static_cast<rules::Square>(board.at(0, 1) + board.at(board.height - 1, board.size - 2) - square);
}

/// The numbers of all lanes, in vectors of the size that every processor has.
class Lanes {
 public:
  int operator[](int lane) const { return parts_[lane / part_size][lane % part_size]; }
  void set(int lane, int value) {
    parts_[lane / part_size][lane % part_size] = static_cast<std::uint16_t>(value);
  }

  Lanes operator+(const Lanes& step) const {
    return {parts_[0] + step.parts_[0], parts_[1] + step.parts_[1], parts_[2] + step.parts_[2],
            parts_[3] + step.parts_[3]};
  }
  Lanes operator-(const Lanes& step) const {
    return {parts_[0] - step.parts_[0], parts_[1] - step.parts_[1], parts_[2] - step.parts_[2],
            parts_[3] - step.parts_[3]};
  }

  Lanes() = default;

 private:
  static constexpr int part_size = lane_count / 4;
  using Part = std::uint16_t __attribute__((vector_size(2 * part_size)));

  Lanes(Part a, Part b, Part c, Part d) : parts_{a, b, c, d} {}

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): as a template argument, the type would lose its vector size
  Part parts_[4];
};

/// The lanes as each side sees them.
struct alignas(64) Views {
  std::array<Lanes, 2> lanes;

  Lanes& operator[](rules::Side side) { return lanes[static_cast<std::size_t>(side)]; }
  const Lanes& operator[](rules::Side side) const { return lanes[static_cast<std::size_t>(side)]; }
};

/// What each piece adds to the lanes.
struct LaneSteps {
  Views empty_board;
  /// By side, then men and kings, then square.
  std::array<Views, std::size_t{4} * cell::king_square_size> pieces;

  static constexpr std::size_t index_of(rules::Side side, bool king, rules::Square square) {
    return (2 * static_cast<std::size_t>(side) + (king ? 1 : 0)) * cell::king_square_size + square;
  }
  const Views& of(rules::Side side, bool king, rules::Square square) const {
    return pieces[index_of(side, king, square)];
  }

  template <class Bits>
  Lanes lanes_of(const rules::BasicPosition<Bits>& position, rules::Side viewer) const {
    Lanes lanes = empty_board[viewer];
    for (const rules::Side side : rules::both_sides) {
      for (const rules::Square square : rules::SquaresOf{position.pieces[side]}) {
        lanes = lanes + of(side, rules::has(position.kings, square), square)[viewer];
      }
    }
    return lanes;
  }
};

/// Made on first use, on any thread.
const LaneSteps& lane_steps(rules::Variant variant);

}  // namespace crownhead::engine
