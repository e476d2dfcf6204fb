// The CPU opponent.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

#include "rules/game.hpp"
#include "rules/time_control.hpp"

namespace crownhead::engine {

class Searcher;

inline constexpr int lowest_level = 1;
inline constexpr int highest_level = 10;

/// The mover's own clock.
struct TimeLeft {
  rules::Millis left;
  rules::Millis increment;
};

struct Task {
  /// From `lowest_level` to `highest_level`; any other counts as the nearest.
  int level;
  /// Below the highest level, and with time to spare, the same game and seed give the same move.
  /// One seed may serve for a whole game.
  std::uint64_t seed;
  std::optional<TimeLeft> clock;
  /// Cuts the search short, for a caller that has other clocks to mind.
  std::optional<rules::Millis> most_time;
};

/// One for each worker thread, reused for any game and variant. It takes at most 17 MiB, when first needed.
class Player {
 public:
  Player();
  Player(Player&&) noexcept;
  Player& operator=(Player&&) noexcept;
  ~Player();

  /// `game` must not be over. Returns promptly, with a legal move, once `stop` is set. Never returns a move
  /// that `Game::play` refuses if there is another.
  rules::Path choose(const rules::Game& game, const Task& task, const std::atomic<bool>& stop);

  /// Whether the CPU, playing `side`, takes a draw: when it stands worse, or level late in the game.
  bool accepts_draw(const rules::Game& game, rules::Side side, const std::atomic<bool>& stop);

 private:
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace crownhead::engine
