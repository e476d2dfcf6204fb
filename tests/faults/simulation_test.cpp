// CROWNHEAD_SIMULATIONS sets how many seeds are run, and CROWNHEAD_SEED the first of them.
#include "tests/faults/simulation.hpp"

#include <cstdlib>
#include <iostream>

#include <gtest/gtest.h>

namespace crownhead::faults {
namespace {

constexpr std::uint64_t usual_count = 25;

std::uint64_t from_environment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
  return text != nullptr ? std::stoull(text) : otherwise;
}

std::string last_lines(const std::vector<std::string>& lines, std::size_t most) {
  std::string text;
  for (std::size_t i = lines.size() - std::min(most, lines.size()); i < lines.size(); ++i)
    text += lines[i] + "\n";
  return text;
}

TEST(Simulation, WhatIsStoredReplaysToWhatWasTold) {
  const std::uint64_t first = from_environment("CROWNHEAD_SEED", 1);
  const std::uint64_t count = from_environment("CROWNHEAD_SIMULATIONS", usual_count);
  std::map<std::string, int> counts;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    // Beforehand, so that a crash has a seed too.
    std::cout << "seed " << seed << '\n' << std::flush;
    const SimulationReport report = simulate(seed);
    ASSERT_EQ(report.failure, "") << last_lines(report.transcript, count == 1 ? SIZE_MAX : 40)
                                  << "For the whole story: CROWNHEAD_SEED=" << seed
                                  << " CROWNHEAD_SIMULATIONS=1";
    for (const auto& [what, times] : report.counts) counts[what] += times;
  }
  for (const auto& [what, times] : counts) std::cout << what << ": " << times << '\n';
  if (count < usual_count) return;
  for (const char* what :
       {"move", "paired", "rating", "ok takeback", "ok rematch", "ok answer_challenge", "end by timeout",
        "unavailable", "power cut", "new process", "ok result", "automatic round", "scheduled start",
        "arena board", "play-off", "finished tournament"}) {
    EXPECT_GT(counts[what], 0) << "no seed came to this: " << what;
  }
}

TEST(Simulation, ASeedTellsTheSameStoryEveryTime) {
  for (const std::uint64_t seed : {1, 2, 3})
    EXPECT_TRUE(simulate(seed).transcript == simulate(seed).transcript) << seed;
}

}  // namespace
}  // namespace crownhead::faults
