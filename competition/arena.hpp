// An arena: for a set time, whoever is free plays.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "competition/board.hpp"
#include "competition/fault.hpp"

namespace crownhead::competition {

/// The time since the arena began.
using ArenaTime = std::chrono::milliseconds;

struct ArenaGame {
  EntrantId white{};
  EntrantId black{};
  Game game = {};
  /// It has a meaning once the game has a result.
  ArenaTime ended_at{};
};

/// All that is stored of an arena.
struct Arena {
  ArenaTime length{};
  Scoring scoring = Scoring::two_one_zero;
  /// In order of entry.
  std::vector<Entrant> entrants = {};
  /// In the order in which they began.
  std::vector<ArenaGame> games = {};
};

struct ArenaStanding {
  /// From 1. Those with the same points share a rank.
  int rank = 0;
  EntrantId entrant{};
  Points points = 0;
  /// What each of their games that counts was worth.
  std::vector<Points> scores = {};
  /// Whether their next game counts double.
  bool on_streak = false;
  std::optional<int> performance = {};
};

Checked<std::vector<ArenaStanding>> standings_of(const Arena& arena);

/// New games for those who are `waiting`, listed from the longest wait to the shortest. Those who have paused
/// or are in a game are passed over. Somebody may be left for the next call.
Checked<std::vector<ArenaGame>> pair_arena(const Arena& arena, const std::vector<EntrantId>& waiting,
                                           ArenaTime now);

}  // namespace crownhead::competition
