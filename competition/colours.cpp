#include "competition/colours.hpp"

#include <algorithm>

namespace crownhead::competition {

void Colours::add(bool white) {
  balance += white ? 1 : -1;
  run = white ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
}

Colours colours_of(const History& history) {
  Colours colours;
  for (const Encounter& encounter : history.encounters) {
    if (encounter.played) colours.add(encounter.as_white);
  }
  return colours;
}

Seating seat(const Colours& higher, const Colours& lower, bool white_by_default) {
  const int high = higher.wish();
  const int low = lower.wish();
  const Seating white{true, int{higher.bars(true)} + int{lower.bars(false)}, int{high < 0} + int{low > 0}};
  const Seating black{false, int{higher.bars(false)} + int{lower.bars(true)}, int{high > 0} + int{low < 0}};
  if (white.barred != black.barred) return white.barred < black.barred ? white : black;
  if (high != low) return high > low ? white : black;
  if (high != 0) return high > 0 ? white : black;
  return white_by_default ? white : black;
}

}  // namespace crownhead::competition
