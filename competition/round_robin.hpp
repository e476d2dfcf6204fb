// Pairing a round robin by the Berger tables.
#pragma once

#include <utility>
#include <vector>

#include "competition/event.hpp"
#include "competition/fault.hpp"
#include "competition/field.hpp"

namespace crownhead::competition {

/// White and Black on each board, for an even number of `places`. Places and rounds count from 1, and a
/// second cycle swaps the colours.
std::vector<std::pair<int, int>> berger_round(int places, int round);

/// The next round of a valid event, for those who are `present`. Callers outside this folder use
/// `pair_next_round`.
Checked<Round> pair_round_robin(const Event& event, const Field& field, const std::vector<bool>& present);

/// Whether a valid event still has a pairing to make, between two entrants who have not both withdrawn.
bool round_robin_goes_on(const Event& event, const Field& field);

/// All the rounds that are not yet paired, for correspondence or a season in free order. They are stored at
/// once, and their boards can then get results in any order.
Checked<std::vector<Round>> pair_remaining_rounds(const Event& event);

}  // namespace crownhead::competition
