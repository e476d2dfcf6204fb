#include "competition/matching.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace crownhead::competition {
namespace {

// A graph of all pairs of 5,000 players has 12 million edges. So the matching is solved on a few edges for
// each node, and its dual solution is then checked against every pair. Pairs that break it are added, and it
// is solved again. When none does, the duals prove the matching the cheapest among all pairs.

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<Cost>;
using Solver = lemon::MaxWeightedPerfectMatching<Graph, Weights>;
using Pair = std::pair<int, int>;

// LEMON asks numeric_limits for its infinity, and scales the duals of integers so that they stay whole.
static_assert(std::numeric_limits<Cost>::is_integer && Solver::dualScale == 4);

class Duals {
 public:
  Duals(const Solver& solver, int count) : blossoms_(count) {
    nodes_.reserve(count);
    for (int node = 0; node < count; ++node) nodes_.push_back(solver.nodeValue(Graph::nodeFromId(node)));
    std::vector<Pair> largest_first;
    for (int blossom = 0; blossom < solver.blossomNum(); ++blossom) {
      if (solver.blossomValue(blossom) != 0)
        largest_first.emplace_back(-solver.blossomSize(blossom), blossom);
    }
    std::sort(largest_first.begin(), largest_first.end());
    totals_.resize(solver.blossomNum());
    for (const auto& [size, blossom] : largest_first) {
      for (Solver::BlossomIt node(solver, blossom); node != lemon::INVALID; ++node) {
        std::vector<int>& around = blossoms_[Graph::id(Graph::Node{node})];
        totals_[blossom] = solver.blossomValue(blossom) + (around.empty() ? 0 : totals_[around.back()]);
        around.push_back(blossom);
      }
    }
  }

  /// Below 0 if this pair might make the matching cheaper.
  Cost slack(int a, int b, Cost cost) const {
    const Cost plain = nodes_[a] + nodes_[b] + (Solver::dualScale * cost);
    return plain >= 0 ? plain : plain + shared(blossoms_[a], blossoms_[b]);
  }

 private:
  /// Blossoms nest, so those that hold both nodes are the start of both lists.
  Cost shared(const std::vector<int>& a, const std::vector<int>& b) const {
    std::size_t same = 0;
    for (std::size_t end = std::min(a.size(), b.size()); same < end;) {
      const std::size_t middle = (same + end) / 2;
      if (a[middle] == b[middle]) {
        same = middle + 1;
      } else {
        end = middle;
      }
    }
    return same == 0 ? 0 : totals_[a[same - 1]];
  }

  std::vector<Cost> nodes_;
  /// For each node, the blossoms around it, from the outermost in.
  std::vector<std::vector<int>> blossoms_;
  /// The value of each blossom, with the values of those around it.
  std::vector<Cost> totals_;
};

/// For each node, adds the `quota` pairs with the lowest of the marks that `mark` gives. Says whether it
/// added any.
template <class Mark>
bool add_best_pairs(std::vector<Pair>& pairs, int count, std::size_t quota, const Mark& mark) {
  std::vector<std::vector<std::pair<Cost, int>>> best(count);
  const auto offer = [&](int node, int other, Cost value) {
    auto& heap = best[node];
    if (heap.size() == quota) {
      if (value >= heap.front().first) return;
      std::pop_heap(heap.begin(), heap.end());
      heap.pop_back();
    }
    heap.emplace_back(value, other);
    std::push_heap(heap.begin(), heap.end());
  };
  // Near pairs come first, so that equal marks do not send every node to the same few partners.
  for (int gap = 1; gap < count; ++gap) {
    for (int a = 0; a + gap < count; ++a) {
      if (const std::optional<Cost> value = mark(a, a + gap)) {
        offer(a, a + gap, *value);
        offer(a + gap, a, *value);
      }
    }
  }
  const std::size_t before = pairs.size();
  for (int node = 0; node < count; ++node) {
    for (const auto& [value, other] : best[node])
      pairs.emplace_back(std::min(node, other), std::max(node, other));
  }
  std::sort(pairs.begin(), pairs.end());
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  return pairs.size() > before;
}

std::pair<std::vector<int>, Duals> solve(int count, const std::vector<Pair>& pairs, const PairCost& cost,
                                         Cost ceiling) {
  Graph graph;
  for (int node = 0; node < count; ++node) graph.addNode();
  for (const auto& [a, b] : pairs) graph.addEdge(Graph::nodeFromId(a), Graph::nodeFromId(b));
  Weights weights{graph};
  for (int edge = 0; edge < static_cast<int>(pairs.size()); ++edge) {
    const Cost price = cost(pairs[edge].first, pairs[edge].second);
    weights[Graph::edgeFromId(edge)] = price == forbidden ? -ceiling : -price;
  }
  Solver solver{graph, weights};
  solver.run();
  std::vector<int> partners(count);
  for (int node = 0; node < count; ++node) partners[node] = Graph::id(solver.mate(Graph::nodeFromId(node)));
  return {std::move(partners), Duals{solver, count}};
}

}  // namespace

std::optional<std::vector<int>> cheapest_matching(int count, const PairCost& cost, Cost ceiling) {
  if (count % 2 != 0) return std::nullopt;
  if (count == 0) return std::vector<int>{};
  // Neighbours are always joined, at the ceiling if they are forbidden, so the solver always finds a
  // matching.
  std::vector<Pair> pairs;
  for (int node = 1; node < count; ++node) pairs.emplace_back(node - 1, node);
  auto quota = static_cast<std::size_t>(std::clamp(count / 4, 1, 16));
  add_best_pairs(pairs, count, quota, [&](int a, int b) {
    const Cost price = cost(a, b);
    return price == forbidden ? std::nullopt : std::optional{price};
  });
  for (;; quota = std::min<std::size_t>(quota * 2, 64)) {
    const auto solution = solve(count, pairs, cost, ceiling);
    const bool added = add_best_pairs(pairs, count, quota, [&](int a, int b) {
      const Cost price = cost(a, b);
      const Cost slack = price == forbidden ? 0 : solution.second.slack(a, b, price);
      return slack < 0 ? std::optional{slack} : std::nullopt;
    });
    if (added) continue;
    const std::vector<int>& partners = solution.first;
    for (int node = 0; node < count; ++node) {
      if (node < partners[node] && cost(node, partners[node]) == forbidden) return std::nullopt;
    }
    return partners;
  }
}

}  // namespace crownhead::competition
