// Whether an event is well formed.
#pragma once

#include <optional>
#include <vector>

#include "competition/event.hpp"
#include "competition/fault.hpp"
#include "competition/field.hpp"

namespace crownhead::competition {

/// The first fault of an event. Call it before storing a change; every function that gives a `Checked` calls
/// it too.
std::optional<Fault> check_event(const Event& event);

std::optional<Fault> check_entrants(const std::vector<Entrant>& entrants, int limit = max_entrants);

/// Whether each of `ids` is in the field, and is named once.
std::optional<Fault> check_names(const Field& field, const std::vector<EntrantId>& ids);

std::optional<Fault> check_game(const Game& game);

/// Everybody who has a board or a bye.
std::vector<EntrantId> paired_in(const Round& round);

}  // namespace crownhead::competition
