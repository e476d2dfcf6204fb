// What each level may spend on a move, and the faults it has.
#pragma once

#include "engine/player.hpp"
#include "engine/search/search.hpp"

namespace crownhead::engine {

/// The search that `task` asks for in the game's current position.
Query query_for(const rules::Game& game, const Task& task);

/// Frees a query of the highest level from its own limits, for a caller that sets others.
void lift_limits(Query& query);

/// What a move may cost the clock, so that it lasts for `moves_to_go` moves, or for the game if that is 0.
rules::Millis share_of_a_move(const TimeLeft& clock, int moves_to_go = 0);

/// Shortens the query's times so that the clock lasts for `moves_to_go` moves, or for the game if that is 0.
void mind_the_clock(Query& query, const TimeLeft& clock, int moves_to_go = 0);

}  // namespace crownhead::engine
