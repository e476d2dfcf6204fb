// In which order a position's moves are searched, and how much less deeply the late ones.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "engine/score.hpp"
#include "rules/generator.hpp"

namespace crownhead::engine {

/// How often each move of one side has refuted the other's, by its start and end.
using History = std::array<std::int16_t, 4096>;

template <class Bits>
class MoveOrder {
  using List = rules::MoveList<Bits>;

 public:
  /// The move with the index `first` comes first, if there is one.
  MoveOrder(const List& moves, History& history, std::size_t first) : moves_(moves), history_(history) {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      merits_[i] = (i == first ? 2 * most_merit : merit_of(i)) * 256 + static_cast<int>(i);
    }
  }

  /// The index of the best move that is left.
  std::uint8_t next() {
    int best = merits_[0];
    for (std::size_t i = 1; i < moves_.size(); ++i) best = std::max(best, merits_[i]);
    const auto index = static_cast<std::uint8_t>(best);
    merits_[index] = std::numeric_limits<int>::min();
    return given_[count_++] = index;
  }

  /// The last move given was a refutation, and those before it were not.
  void reward_last(int depth) {
    const int bonus = std::min(24 * depth * depth + 128, 4096);
    for (std::size_t i = 0; i < count_; ++i) {
      std::int16_t& merit = merit_of(given_[i]);
      merit =
          static_cast<std::int16_t>(merit + (i + 1 == count_ ? bonus : -bonus) - merit * bonus / most_merit);
    }
  }

 private:
  static constexpr int most_merit = 16'384;

  std::int16_t& merit_of(std::size_t index) {
    return history_[(moves_[index].from * 64U + moves_[index].to) % std::tuple_size_v<History>];
  }

  const List& moves_;
  History& history_;
  std::size_t count_ = 0;
  /// Each with the move's index in its low byte.
  std::array<int, List::capacity> merits_;
  std::array<std::uint8_t, List::capacity> given_;
};

/// The plies taken off a plain move that comes after `tried` others. It grows with the logarithms of both.
inline int reduction(int depth, std::size_t tried, bool principal) {
  // Sixteen times the natural logarithm, in whole numbers so that every machine agrees.
  static constexpr auto logarithms = [] {
    std::array<int, 257> table{};
    for (int n = 1, sum = 0; n < std::ssize(table); sum += 2 * 16'000 / (2 * n++ + 1)) table[n] = sum / 1000;
    return table;
  }();
  if (depth < 2 || tried < (principal ? 4 : 2)) return 0;
  const int hundredths = (principal ? 20 : 70) + logarithms[depth] * logarithms[tried + 1] * 35 / 256;
  return std::min(hundredths / 100, depth - 1);
}

}  // namespace crownhead::engine
