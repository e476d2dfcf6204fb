// Runs every perft fixture to its full depth, checks the count, and reports leaves a second.
#include <fstream>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "rules/fen.hpp"
#include "rules/perft.hpp"

namespace {

using namespace crownhead::rules;

bool all_counts_right = true;

void count_leaves(benchmark::State& state, const nlohmann::json& fixture) {
  const Variant variant = find_variant(fixture["variant"].get<std::string>()).value();
  const Position position = *read_fen(variant, fixture["fen"].get<std::string>(), most_pieces_a_side);
  const std::uint64_t expected = fixture["nodes"].back();
  while (state.KeepRunning()) {
    if (*perft(variant, position, static_cast<int>(fixture["nodes"].size())) != expected) {
      all_counts_right = false;
      state.SkipWithError("wrong leaf count");
    }
  }
  state.counters["leaves"] = benchmark::Counter(static_cast<double>(expected), benchmark::Counter::kIsRate);
}

}  // namespace

int main(int argc, char** argv) try {
  auto fixtures = nlohmann::json::parse(std::ifstream{CROWNHEAD_TEST_DATA "/rules/perft.json"});
  const auto more = nlohmann::json::parse(std::ifstream{CROWNHEAD_TEST_DATA "/rules/perft-more.json"});
  fixtures.insert(fixtures.end(), more.begin(), more.end());
  for (const auto& fixture : fixtures) {
    const std::string name = fixture["variant"].get<std::string>() + "/" +
                             fixture["name"].get<std::string>() +
                             "/depth:" + std::to_string(fixture["nodes"].size());
    benchmark::RegisterBenchmark(name.c_str(), count_leaves, fixture)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  return all_counts_right ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
