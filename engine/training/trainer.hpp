// Training from nothing: rounds of self-play, each followed by a fresh fit to the more recent games.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "engine/eval/weights.hpp"

namespace crownhead::engine {

struct Training {
  rules::Variant variant = rules::Variant::international;
  /// Keeps the games of every round, and `VARIANT.weights`. Rounds that are there are not played again.
  std::filesystem::path folder;
  /// In all, with those in the folder.
  int games = 100'000;
  /// A search starts no new depth after so many nodes.
  std::uint64_t nodes = 150;
  std::uint64_t seed = 1;
  /// Threads for self-play. They do not change the result.
  int threads = 1;
};

struct TrainingProgress {
  int round;
  int games;
  std::size_t lessons;
  /// How far the last weights were from this round's games, which they had not seen. See `error_of`.
  double error;
};

/// Calls `report` after each round. A run that was broken off and resumed ends with the same weights as one
/// that was not. Fails if the folder cannot be written, or holds a damaged round.
rules::Checked<Weights, std::string> train(const Training& training,
                                           const std::function<void(const TrainingProgress&)>& report);

std::filesystem::path weights_file(const Training& training);

}  // namespace crownhead::engine
