// How a position ends with best play, and the number that a table keeps for it.
#pragma once

#include <cstdint>
#include <string_view>

#include "rules/variant.hpp"

namespace crownhead::engine::tables {

/// For the side to move, and without the move limits.
struct Ending {
  enum class Result : std::uint8_t { win, draw, loss };

  Result result = Result::draw;
  /// To the end of the game, if the winner hurries and the loser delays. 0 in a draw.
  int plies = 0;

  bool operator==(const Ending&) const = default;
};

constexpr std::string_view name_of(Ending::Result result) {
  return result == Ending::Result::win ? "win" : result == Ending::Result::draw ? "draw" : "loss";
}

/// 0 for a draw, and otherwise one more than the plies. Who wins follows from who moves last.
using Code = std::uint16_t;
inline constexpr Code drawn = 0;
inline constexpr Code no_move_left = 1;

constexpr bool is_win(const rules::VariantRules& rules, Code code) {
  return code != drawn && (code % 2 == 0) != (rules.goal == rules::Goal::first_without_move);
}

constexpr Ending ending_of(const rules::VariantRules& rules, Code code) {
  if (code == drawn) return {};
  return {is_win(rules, code) ? Ending::Result::win : Ending::Result::loss, code - 1};
}

}  // namespace crownhead::engine::tables
