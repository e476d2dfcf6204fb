// From round to round, in any system. Nothing here changes an event: the caller stores what it is given.
#pragma once

#include <utility>
#include <vector>

#include "competition/event.hpp"
#include "competition/fault.hpp"

namespace crownhead::competition {

enum class Stage {
  /// The next round can be asked for.
  ready,
  round_in_play,
  /// Fewer than two players are left, so the event waits for the organiser.
  too_few_players,
  over,
};

Checked<Stage> stage_of(const Event& event);

/// The next round, with `absent` excused from it. A large Swiss takes long enough to belong on a worker
/// thread.
Checked<Round> pair_next_round(const Event& event, const std::vector<EntrantId>& absent = {});

/// The last round, with these pairs of White and Black in place of its own. A board that has a result must be
/// among them, and keeps it. The arbiter may break the system's rules.
Checked<Round> pair_last_round_by_hand(const Event& event,
                                       const std::vector<std::pair<EntrantId, EntrantId>>& pairs,
                                       const std::vector<EntrantId>& byes = {});

/// The event without its last round, which must have no result. Those who entered during that round are in
/// time for it now, so their `first_round` is lower.
Checked<Event> take_back_last_round(Event event);

}  // namespace crownhead::competition
