// Pairing a Swiss round.
#pragma once

#include <optional>
#include <vector>

#include "competition/colours.hpp"
#include "competition/event.hpp"
#include "competition/fault.hpp"
#include "competition/field.hpp"

namespace crownhead::competition {

/// The next round of a valid event, for those who are `present`. Callers outside this folder use
/// `pair_next_round`.
Checked<Round> pair_swiss(const Event& event, const Field& field, const std::vector<bool>& present);

/// Whether so many rounds may leave no pairing, so that a round robin would suit better.
constexpr bool swiss_may_run_out(int players, int rounds) { return rounds > players / 2; }

enum class Float { none, up, down };

/// What the pairing knew of a player before a round, and what the round gave them.
struct SwissSide {
  Points points = 0;
  Colours colours;
  bool wish_unmet = false;
  bool colour_barred = false;
  Float moved_before = Float::none;
  Float moved_now = Float::none;
  /// Those with the same points whom they could not meet, as they had met them before.
  std::vector<EntrantId> met_in_group;
};

struct SwissReasons {
  SwissSide white;
  SwissSide black;
  /// Only a pairing by hand can do this.
  bool met_before = false;
};

/// The facts that tell an arbiter why two players met, by the results as they stand. Both numbers count
/// from 1.
Checked<SwissReasons> explain_swiss(const Event& event, int round, int board);

}  // namespace crownhead::competition
