// The standings of an event that is played in rounds.
#pragma once

#include <optional>
#include <vector>

#include "competition/event.hpp"
#include "competition/fault.hpp"

namespace crownhead::competition {

struct Standing {
  /// From 1. Those who are level share a rank.
  int rank = 0;
  EntrantId entrant{};
  /// From 1.
  int seed = 0;
  /// For a team, its match points.
  Points points = 0;
  /// The points of the single games, which differ from `points` in team matches and micro-matches.
  Points board_points = 0;
  /// In the order of `tie_breaks_of`.
  std::vector<double> tie_breaks = {};
  std::optional<int> performance = {};
};

/// Every entrant, from the first down, by all the results so far. A knockout ranks by how far each has come.
Checked<std::vector<Standing>> standings_of(const Event& event);

}  // namespace crownhead::competition
