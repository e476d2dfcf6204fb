// A sequential test: a match that stops as soon as its games tell which of two leads is A's.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/match/tally.hpp"

namespace crownhead::engine {

struct Sprt {
  enum class Finding : std::uint8_t { open, passed, failed };

  /// A lead of `low` Elo or less passes, and one of `high` or more fails, about one time in twenty at most.
  double low = 0;
  double high = 10;

  /// The logarithm of how much likelier the results are with the high lead than with the low one.
  double evidence(const Tally& tally) const;
  Finding finding(const Tally& tally) const;
};

std::string_view name_of(Sprt::Finding finding);

}  // namespace crownhead::engine
