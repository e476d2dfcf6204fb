// What orders players who have the same points.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "competition/event.hpp"
#include "competition/field.hpp"
#include "competition/history.hpp"

namespace crownhead::competition {

/// Its name in the API and in storage, such as `solkoff_median`.
std::string_view id_of(TieBreak tie_break);
std::optional<TieBreak> find_tie_break(std::string_view id);

/// Those that the organiser picked, or else the system's own. A Keizer and a knockout have none.
std::vector<TieBreak> tie_breaks_of(const Settings& settings);

/// The value for each of `level`, who are all the players that are level so far. More is better.
std::vector<double> tie_break_values(TieBreak tie_break, const std::vector<int>& level,
                                     const std::vector<History>& histories, const Field& field,
                                     Unplayed unplayed);

}  // namespace crownhead::competition
