// The cheapest way to put everybody in pairs. This header is also compiled as C++17.
#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace crownhead::competition {

/// Wide enough to hold several criteria, each of which outweighs all that follow.
__extension__ using Cost = __int128;

/// The cost of a pair that may not be made.
inline constexpr Cost forbidden = -1;

/// The cost of pairing `a` with `b`, where `a < b`: `forbidden`, or from 0 up.
using PairCost = std::function<Cost(int a, int b)>;

/// The partner of each of `count` nodes in a perfect matching of the least total cost, if there is one. The
/// same input gives the same answer. `ceiling` is above the total of any matching, and `ceiling * count` is
/// below 2^125.
std::optional<std::vector<int>> cheapest_matching(int count, const PairCost& cost, Cost ceiling);

}  // namespace crownhead::competition
