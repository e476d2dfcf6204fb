#include "engine/search/bench.hpp"

#include "engine/search/search.hpp"

namespace crownhead::engine {

BenchResult bench(rules::Variant variant, int depth) {
  constexpr int plies = 80;
  const std::atomic<bool> never{false};
  Searcher mover{std::size_t{1} << 16};
  Searcher searcher{std::size_t{1} << 22};
  searcher.forget();
  BenchResult result;
  rules::Game game{variant};
  while (!game.outcome() && game.ply() < plies) {
    if (game.ply() % 8 == 0) {
      const auto start = std::chrono::steady_clock::now();
      result.nodes += searcher.search(game, {.depth = depth}, never).nodes;
      result.time += std::chrono::steady_clock::now() - start;
    }
    if (game.play(best_playable(game, mover.search(game, {.depth = std::min(depth, 4)}, never)))) break;
  }
  return result;
}

}  // namespace crownhead::engine
