// The search below the root. It is compiled once for each variant; the root, in search.cpp, is not.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/eval/weights.hpp"
#include "engine/search/move_order.hpp"
#include "engine/search/table.hpp"
#include "engine/tables/prober.hpp"
#include "rules/game.hpp"

namespace crownhead::engine {

/// What one thread of a search knows, and adds to. The table is that of all its threads.
struct Memory {
  Table& table;
  rules::BySide<History>& history;
  /// Of the game's variant, or null.
  tables::Prober* endings;
};

/// Counts the nodes of one search, and says when it must end.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;

  /// It adds its nodes to `total`, if there is one, about a thousand at a time.
  Budget(const std::atomic<bool>& stop, std::optional<Clock::time_point> deadline,
         std::atomic<std::uint64_t>* total = nullptr)
      : stop_(stop), deadline_(deadline), total_(total) {}

  void allow_nodes(std::uint64_t nodes) {
    node_limit_ = nodes;
    look();
  }
  void count_node() {
    if (++nodes_ >= next_look_) [[unlikely]] {
      look();
    }
  }
  std::uint64_t nodes() const { return nodes_; }
  /// Once this is true, the scores that a tree returns mean nothing.
  bool spent() const { return spent_; }

 private:
  void look();

  const std::atomic<bool>& stop_;
  std::optional<Clock::time_point> deadline_;
  std::atomic<std::uint64_t>* total_;
  std::uint64_t nodes_in_total_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t node_limit_ = 0;
  std::uint64_t next_look_ = 0;
  bool spent_ = false;
};

/// The positions that can follow a game's current one. Scores are for the side to move there.
class Tree {
 public:
  /// `weights`, `budget` and all that `memory` names must outlive the tree.
  static std::unique_ptr<Tree> of(const rules::Game& game, const Weights& weights, const Memory& memory,
                                  Budget& budget);
  virtual ~Tree() = default;

  /// Searches `depth` plies past `move`. A score outside the window is only a bound.
  virtual int score_after(const rules::Move& move, int depth, int alpha, int beta) = 0;
  /// Judges `move` without looking at any reply, not even a capture.
  virtual int glance_after(const rules::Move& move) = 0;
  /// `move` and the best play after it, once `score_after` has given it a score inside the window.
  virtual void line_after(const rules::Move& move, std::vector<rules::Move>& line) const = 0;
};

}  // namespace crownhead::engine
