#include "engine/search/tree.hpp"

#include <utility>

#include "engine/search/alpha_beta.hpp"
#include "rules/processor.hpp"

namespace crownhead::engine {

void Budget::look() {
  constexpr std::uint64_t nodes_between_looks = 1024;
  // A thread that was kept waiting past its deadline still looks at the moves before it plays one.
  constexpr std::uint64_t nodes_in_any_time = 2048;
  spent_ = spent_ || nodes_ >= node_limit_ || stop_.load(std::memory_order_relaxed) ||
           (deadline_ && nodes_ >= nodes_in_any_time && Clock::now() >= *deadline_);
  if (total_ != nullptr) *total_ += nodes_ - std::exchange(nodes_in_total_, nodes_);
  next_look_ = std::min(nodes_ + nodes_between_looks, node_limit_);
}

std::unique_ptr<Tree> Tree::of(const rules::Game& game, const Weights& weights, const Memory& memory,
                               Budget& budget) {
  return rules::with_variant(game.variant(), [&]<rules::Variant V>() -> std::unique_ptr<Tree> {
    // The newer instructions gain a tenth. A second copy for every variant would double the time to build.
    return rules::with_processor < V ==
           rules::Variant::international > ([&]<class Processor>() -> std::unique_ptr<Tree> {
             return std::make_unique<AlphaBeta<V, Processor>>(game, weights, memory, budget);
           });
  });
}

}  // namespace crownhead::engine
