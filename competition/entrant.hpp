// Who takes part, and what their results are worth.
#pragma once

#include <cstdint>
#include <optional>

namespace crownhead::competition {

/// The caller's own name for an entrant, such as the number of its row.
enum class EntrantId : std::int64_t {};

/// A player, or in a team event a team.
struct Entrant {
  EntrantId id{};
  /// The rating at entry. It gives the seed, so it must not change once a round is paired.
  std::optional<int> rating = {};
  /// The first round that was paired after they entered. It is above 1 for a latecomer.
  int first_round = 1;
  /// Who comes back is the same entrant, with this cleared. In an arena it is a pause.
  bool withdrawn = false;
};

/// Outside Keizer, points are whole or half, so their sums are exact.
using Points = double;

enum class Scoring { two_one_zero, one_half_zero, three_one_zero };

constexpr Points win_points(Scoring scoring) {
  if (scoring == Scoring::two_one_zero) return 2;
  return scoring == Scoring::one_half_zero ? 1 : 3;
}

constexpr Points draw_points(Scoring scoring) { return scoring == Scoring::one_half_zero ? 0.5 : 1; }

}  // namespace crownhead::competition
