// Quick games of the engine against itself, and the lessons in them.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "engine/eval/weights.hpp"
#include "engine/search/search.hpp"

namespace crownhead::engine {

/// One ply of a game from the variant's start.
struct PlayedPly {
  /// Marks a move that was chosen to see something new, and not because it was the best.
  static constexpr std::int16_t explored = std::numeric_limits<std::int16_t>::min();

  /// An index into `Game::legal()`.
  std::uint16_t path;
  /// What the search made of the position, or `explored`.
  std::int16_t score;
};
using PlayedGame = std::vector<PlayedPly>;

/// The same arguments give the same game. A game whose result is plain may be broken off.
PlayedGame play_itself(Searcher& searcher, const Weights& weights, std::uint64_t nodes, std::uint64_t seed);

/// A quiet position, and the points that its mover should expect.
struct alignas(64) Lesson {
  rules::BySide<rules::Wide> pieces;
  rules::Wide kings;
  rules::Side turn;
  float points;
  /// The round of training that the game belongs to.
  int round;
};

/// Adds a lesson for each quiet position. Its points blend the scores that followed, each ply counting
/// `lambda` times as much as the one before, with the result: TD(λ). False if the game is not legal.
[[nodiscard]] bool add_lessons(rules::Variant variant, const PlayedGame& played, double lambda, int round,
                               std::vector<Lesson>& lessons);

}  // namespace crownhead::engine
