// Where each position of one material lies in its table.
//
// A table has only positions with White to move, as Black's are the same with the board turned round. A place
// is a number whose digits say which squares each kind of piece has. The kinds are counted apart, which is
// quick but leaves places that are no position, as two pieces would share a square.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/tables/material.hpp"

namespace crownhead::engine::tables {

/// The same position with the board turned round and the colours swapped.
rules::Position turned_round(rules::Variant variant, const rules::Position& position);

/// Numbers the ways to put so many like pieces on some squares.
class Placings {
 public:
  Placings(rules::Wide squares, int pieces);

  std::uint64_t size() const { return size_; }
  std::uint64_t number_of(rules::Wide placing) const;
  /// In the order of their numbers.
  std::vector<rules::Wide> all() const;

 private:
  rules::Wide squares_;
  int pieces_;
  std::uint64_t size_;
  /// For each square, how many of `squares_` are lower.
  std::array<std::uint8_t, 128> lower_{};
};

class Index {
 public:
  Index(rules::Variant variant, const Material& material);

  std::uint64_t size() const;
  /// White must be to move.
  std::uint64_t place_of(const rules::Position& position) const;

  /// Where a king may not keep moving, positions also differ in a side's run of king moves. These are
  /// numbered from 0, which is no run.
  int run_count(rules::Side side) const { return run_counts_[side]; }
  rules::KingRun run_numbered(int number, rules::Wide kings) const;

 private:
  friend class Positions;

  int number_of_run(const rules::Position& position, rules::Side side) const;

  int run_limit_;
  rules::BySide<int> run_counts_;
  /// Black's men, White's men, Black's kings and White's kings. The kings of the side to move change most
  /// often, so they are the lowest digit.
  std::array<Placings, 4> digits_;
};

/// The way back from a place. It takes more memory than an index, and only the solver needs it.
class Positions {
 public:
  /// `index` must outlive this.
  explicit Positions(const Index& index);

  std::optional<rules::Position> at(std::uint64_t place) const;

 private:
  const Index& index_;
  std::array<std::vector<rules::Wide>, 4> placings_;
};

}  // namespace crownhead::engine::tables
