// The geometry of a board, and where its squares lie in a bitboard.
#pragma once

#include "rules/bits.hpp"

namespace crownhead::rules {

/// Row 0 is Black's back row, and column 0 is on White's left. A variant whose players know the board
/// as its mirror image differs only in its pictures and in the names of its squares.
///
/// A board of dark squares is laid out as if it had three more columns. Every direction is then one shift
/// (on 10x10: 6 and 7 for the diagonals, 1 and 13 along ranks and files), and a step off the side lands on a
/// bit that is no square. A board that uses every square fills its 64 bits row by row.
struct Board {
  /// The number of columns.
  int size;
  bool every_square;
  /// The number of rows.
  int height = size;

  constexpr bool contains(int row, int column) const {
    return row >= 0 && row < height && column >= 0 && column < size &&
           (every_square || (row + column) % 2 == 1);
  }
  constexpr Square at(int row, int column) const {
    return static_cast<Square>(every_square ? row * size + column : (row * (size + 3) + column - 1) / 2);
  }
  constexpr int row_of(Square square) const {
    return every_square ? square / size : (2 * square + 1) / (size + 3);
  }
  constexpr int column_of(Square square) const {
    return every_square ? square % size : (2 * square + 1) % (size + 3);
  }
  /// The shift that moves a piece by so many rows and columns.
  constexpr int shift(int rows, int columns) const {
    return every_square ? rows * size + columns : (rows * (size + 3) + columns) / 2;
  }
  constexpr int square_count() const { return height * size / (every_square ? 1 : 2); }

  /// The squares for which `test(row, column)` holds.
  template <class Test>
  constexpr Wide squares_where(Test test) const {
    Wide squares = 0;
    for (int row = 0; row < height; ++row) {
      for (int column = 0; column < size; ++column) {
        if (contains(row, column) && test(row, column)) squares |= bit(at(row, column));
      }
    }
    return squares;
  }
  constexpr Wide rows(int first, int last) const {
    return squares_where([=](int row, int) { return row >= first && row <= last; });
  }
  constexpr Wide squares() const { return rows(0, height - 1); }
  constexpr Wide long_diagonal() const {
    return squares_where([this](int row, int column) { return row + column == height - 1; });
  }
};

}  // namespace crownhead::rules
