// The Keizer ladder: its ranking and its pairing.
#pragma once

#include <cstdint>
#include <vector>

#include "competition/event.hpp"
#include "competition/field.hpp"

namespace crownhead::competition {

struct Ladder {
  /// The players, from the first down.
  std::vector<int> ranking;
  /// By player, in sixths of a point, which makes halves and thirds exact.
  std::vector<std::int64_t> sixths;
};

/// The ladder of a valid event after all its rounds. A latecomer starts at the bottom.
Ladder keizer_ladder(const Event& event, const Field& field);

/// The next round of a valid event, for those who are `present`. Callers outside this folder use
/// `pair_next_round`.
Round pair_keizer(const Event& event, const Field& field, const std::vector<bool>& present);

}  // namespace crownhead::competition
