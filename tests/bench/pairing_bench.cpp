// Pairs each round of a large Swiss, and reports the processor time of the mean round and of the slowest.
#include <algorithm>
#include <ctime>
#include <random>

#include <benchmark/benchmark.h>

#include "competition/rounds.hpp"

namespace {

using namespace crownhead::competition;

void swiss_round(benchmark::State& state) {
  std::mt19937 random{1};
  Event event;
  for (int id = 0; id < state.range(0); ++id) {
    event.entrants.push_back({EntrantId{id}, 1000 + static_cast<int>(random() % 1400)});
  }
  const auto form = [&](EntrantId id) {
    return *event.entrants[static_cast<std::size_t>(id)].rating + static_cast<int>(random() % 800);
  };
  double slowest = 0;
  while (state.KeepRunning()) {
    const std::clock_t start = std::clock();
    auto round = pair_next_round(event);
    slowest = std::max(slowest, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    for (Board& board : round->boards) {
      const int lead = form(board.white) - form(board.black);
      board.games[0].result = Result::draw;
      if (std::abs(lead) > 100) board.games[0].result = lead > 0 ? Result::white : Result::black;
    }
    event.rounds.push_back(*round);
  }
  state.counters["slowest_ms"] = 1000 * slowest;
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::RegisterBenchmark("swiss_round", swiss_round)
      ->ArgName("players")
      ->Arg(1000)
      ->Arg(1001)
      ->Arg(5000)
      ->Iterations(11)
      ->Unit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
