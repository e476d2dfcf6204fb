// What a position is worth to the side to move.
#pragma once

#include <cmath>

namespace crownhead::engine {

/// A score is the log-odds of the game's result, in hundredths, so it means the same in every variant.
inline constexpr int score_per_logit = 100;
/// A man where material alone is counted. What one is worth to the trained weights is in men.hpp.
inline constexpr int man_score = 200;

/// No search looks further ahead.
inline constexpr int max_ply = 120;
inline constexpr int max_depth = 64;

/// A win in `n` plies scores `win_score - n`. No evaluation goes past `most_evaluation`.
inline constexpr int win_score = 30'000;
inline constexpr int infinite_score = win_score + 1;
inline constexpr int most_evaluation = 20'000;

constexpr bool is_decisive(int score) { return score > win_score - 1000 || score < 1000 - win_score; }

/// A score as it is seen from `plies` further from the end of the game.
constexpr int seen_from_above(int score, int plies) {
  return !is_decisive(score) ? score : score > 0 ? score - plies : score + plies;
}

/// The points that a score promises: 0 for a loss, 0.5 for a draw, 1 for a win.
inline double expected_points(double score) { return 1 / (1 + std::exp(-score / score_per_logit)); }

}  // namespace crownhead::engine
