// How pieces travel on a variant's board: the shifts and rays that move generation is made of.
#pragma once

#include <algorithm>
#include <array>
#include <type_traits>

#include "rules/variant.hpp"

namespace crownhead::rules {

struct Direction {
  int rows;
  int columns;
};

template <Variant V>
struct Steps {
  static constexpr const VariantRules& rules = rules_of(V);
  static constexpr Board board = rules.board;
  using Bits = std::conditional_t<(board.size > 10), Wide, Narrow>;

  static constexpr auto squares = static_cast<Bits>(board.squares());
  template <Side Us>
  static constexpr auto far_row = static_cast<Bits>(rules.far_row(Us));

  /// A piece steps in the first `step_count` directions, and captures in the first `direction_count`.
  /// Direction `d ^ 1` is the opposite of `d`.
  static constexpr int step_count = rules.lines == Lines::straight_with_diagonal_steps ? 8 : 4;
  static constexpr int direction_count = rules.lines == Lines::diagonal_with_straight_captures ? 8 : 4;
  static constexpr std::array<Direction, 8> directions =
      board.every_square
          ? std::array<Direction, 8>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}}}
          : std::array<Direction, 8>{{{-1, -1}, {1, 1}, {-1, 1}, {1, -1}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}}};

  template <int D>
  static constexpr int shift = board.shift(directions[D].rows, directions[D].columns);
  template <Side Us, int D>
  static constexpr bool is_backward = (Us == Side::white ? directions[D].rows : -directions[D].rows) > 0;
  template <Side Us, int D>
  static constexpr bool men_step =
      !is_backward<Us, D> && (directions[D].rows != 0 || rules.men_step_sideways());

  /// Calls `action.template operator()<D>()` for the first `Count` directions, unrolled.
  template <int Count = direction_count, class Action>
  [[gnu::always_inline]] static constexpr void each_direction(const Action& action) {
    if constexpr (Count > 0) {
      each_direction<Count - 1>(action);
      action.template operator()<Count - 1>();
    }
  }

  /// Every piece of `bits` one step on. The result may hold bits that are no squares: mask it.
  template <int D>
  static constexpr Bits step(Bits bits) {
    if constexpr (board.every_square && directions[D].columns != 0) {
      constexpr auto stay_on_board = static_cast<Bits>(board.squares_where(
          [](int row, int column) { return board.contains(row, column + directions[D].columns); }));
      bits &= stay_on_board;
    }
    if constexpr (shift<D> > 0) {
      return bits << shift<D>;
    } else {
      return bits >> -shift<D>;
    }
  }

  /// The empty squares that a king on `square` can reach in one direction.
  template <int D>
  static constexpr Bits reach(Square square, Bits empty) {
    if constexpr (!rules.kings_fly) {
      return step<D>(bit<Bits>(square)) & empty;
    } else {
      const Bits ray = rays[square][D];
      const Bits blockers = ray & ~empty;
      if constexpr (shift<D> > 0) {
        return ray & ~blockers & (blockers - 1);
      } else {
        return ray & empty & (~Bits{0} << highest(blockers | 1));
      }
    }
  }

 private:
  static constexpr int ray_count = std::max(step_count, direction_count);
  static constexpr auto rays = [] {
    std::array<std::array<Bits, ray_count>, highest(squares) + 1> table{};
    for (const Square square : SquaresOf{squares}) {
      for (int d = 0; d < ray_count; ++d) {
        int row = board.row_of(square);
        int column = board.column_of(square);
        while (board.contains(row += directions[d].rows, column += directions[d].columns)) {
          table[square][d] |= bit<Bits>(board.at(row, column));
        }
      }
    }
    return table;
  }();
};

}  // namespace crownhead::rules
