// The matching, against the cheapest pairing of every subset.
#include "competition/matching.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include <gtest/gtest.h>

#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

using Prices = std::vector<std::vector<Cost>>;

Cost cheapest_by_subsets(const Prices& prices, unsigned left, std::vector<std::optional<Cost>>& known) {
  if (left == 0) return 0;
  if (known[left]) return *known[left];
  Cost best = forbidden;
  const int a = std::countr_zero(left);
  for (int b = a + 1; b < std::ssize(prices); ++b) {
    if ((left >> b & 1U) == 0 || prices[a][b] == forbidden) continue;
    const Cost rest = cheapest_by_subsets(prices, left ^ (1U << a) ^ (1U << b), known);
    if (rest != forbidden && (best == forbidden || rest + prices[a][b] < best)) best = rest + prices[a][b];
  }
  return *(known[left] = best);
}

TEST(Matching, IsTheCheapestEvenWithCostsOfOverAHundredBits) {
  std::mt19937 random{1};
  int impossible = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const int count = 2 + (2 * (trial % 8));
    Prices prices(count, std::vector<Cost>(count));
    for (int a = 0; a < count; ++a) {
      for (int b = a + 1; b < count; ++b) {
        // Cheap clusters of three make blossoms.
        const Cost price = (Cost{a % 5 == b % 5 ? 0 : below(random, 6)} << 105) + below(random, 50);
        prices[a][b] = below(random, 10) < 3 * (trial % 3) ? forbidden : price;
      }
    }
    std::vector<std::optional<Cost>> known(std::size_t{1} << count);
    const Cost best = cheapest_by_subsets(prices, (1U << count) - 1, known);
    const auto partners =
        cheapest_matching(count, [&](int a, int b) { return prices[a][b]; }, Cost{1} << 112);
    ASSERT_EQ(partners.has_value(), best != forbidden) << trial;
    if (!partners) {
      ++impossible;
      continue;
    }
    Cost total = 0;
    for (int a = 0; a < count; ++a) {
      ASSERT_EQ((*partners)[(*partners)[a]], a);
      total += prices[a][(*partners)[a]];
    }
    EXPECT_TRUE(total == best) << trial;
  }
  EXPECT_GT(impossible, 0);
}

}  // namespace
}  // namespace crownhead::competition
