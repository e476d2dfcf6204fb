// Plays out won endings from random placements against the engine's own defence, and reports the share won
// inside the draw limits.
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "engine/random.hpp"
#include "engine/search/search.hpp"

namespace {

using namespace crownhead;
using rules::Side;
using rules::Variant;

struct Ending {
  Variant variant;
  int kings;
  int defending_kings;
};

const std::vector<Ending> endings{{Variant::international, 4, 1}, {Variant::international, 5, 1},
                                  {Variant::english, 2, 1},       {Variant::english, 3, 2},
                                  {Variant::english, 4, 2},       {Variant::brazilian, 4, 1},
                                  {Variant::canadian, 5, 1},      {Variant::turkish, 3, 1},
                                  {Variant::russian, 4, 1},       {Variant::frisian, 3, 1}};

/// White has the kings and the move, and neither side can capture.
rules::Game place(const Ending& ending, engine::Random& random) {
  const rules::Wide squares = rules_of(ending.variant).board.squares();
  while (true) {
    rules::Position position{.turn = Side::black};
    for (int placed = 0; placed < ending.kings + ending.defending_kings;) {
      const rules::Wide square = rules::bit(random.below(128)) & squares & ~position.kings;
      if (square == 0) continue;
      position.pieces[placed++ < ending.kings ? Side::white : Side::black] |= square;
      position.kings |= square;
    }
    const auto is_quiet = [&](Side turn) {
      position.turn = turn;
      const auto game = rules::Game::from(ending.variant, position);
      return !game->outcome() && game->legal().front().move.captured == 0;
    };
    if (is_quiet(Side::black) && is_quiet(Side::white)) return *rules::Game::from(ending.variant, position);
  }
}

void convert(benchmark::State& state, const Ending& ending) {
  const std::atomic<bool> never{false};
  const engine::Query query{.nodes = static_cast<std::uint64_t>(state.range(0))};
  engine::Random random{1};
  engine::Searcher searcher;
  double won = 0;
  while (state.KeepRunning()) {
    rules::Game game = place(ending, random);
    while (!game.outcome()) {
      searcher.forget(query.nodes);
      if (game.play(best_playable(game, searcher.search(game, query, never)))) break;
    }
    if (game.outcome() && game.outcome()->result == rules::Result::white) ++won;
  }
  state.counters["won"] = benchmark::Counter(won, benchmark::Counter::kAvgIterations);
}

}  // namespace

int main(int argc, char** argv) {
  for (const Ending& ending : endings) {
    const std::string name = std::string{rules_of(ending.variant).id} + "/" + std::to_string(ending.kings) +
                             "_kings_against_" + std::to_string(ending.defending_kings);
    benchmark::RegisterBenchmark(name.c_str(), convert, ending)
        ->ArgName("nodes")
        ->Arg(15'000)
        ->Arg(500'000)
        ->Iterations(10)
        ->Unit(benchmark::kMillisecond);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
