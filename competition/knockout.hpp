// The bracket of a knockout.
#pragma once

#include <optional>
#include <vector>

#include "competition/event.hpp"
#include "competition/field.hpp"

namespace crownhead::competition {

/// Whether a board's games are over and level, and neither the play-off nor the arbiter has settled it.
bool is_unsettled_tie(const Board& board);

/// Who goes through. That is nobody while the board is undecided, or if both forfeit.
std::optional<EntrantId> who_advances(const Board& board);

/// The lines of a bracket, from the top. Lines 0 and 1 meet, then 2 and 3, and so on. An empty line is a bye,
/// or a winner who is not yet known.
using BracketColumn = std::vector<std::optional<EntrantId>>;

/// The bracket of a valid event: the draw, and then a column of those who came through each round.
std::vector<BracketColumn> knockout_bracket(const Event& event, const Field& field);

/// The next round of a valid event. Who is not `present` forfeits. Callers outside this folder use
/// `pair_next_round`.
Round pair_knockout(const Event& event, const Field& field, const std::vector<bool>& present);

}  // namespace crownhead::competition
