// A fixed set of searches. Their node count changes with the search or the weights, and with nothing else.
#pragma once

#include <chrono>
#include <cstdint>

#include "rules/variant.hpp"

namespace crownhead::engine {

struct BenchResult {
  std::uint64_t nodes = 0;
  /// Spent in the searches.
  std::chrono::duration<double> time{};
};

inline constexpr int default_bench_depth = 13;

/// Searches every eighth position of one seeded game to `depth`.
BenchResult bench(rules::Variant variant, int depth);

}  // namespace crownhead::engine
