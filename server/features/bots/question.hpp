// What the engine is asked, as plain values, so that another machine can answer.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <variant>

#include "engine/analysis.hpp"
#include "engine/player.hpp"

namespace crownhead::server {

/// See schedule.hpp for who goes first.
enum class Pace {
  quick,
  /// A move that can take a good part of a second.
  slow,
  hint,
  background,
};

/// What the queue means for a move.
struct Haste {
  /// It comes off the clock.
  rules::Millis waited{};
  std::optional<rules::Millis> most_time;
};

struct Question {
  /// Finds a `rules::Path`.
  struct Move {
    engine::Task task;
  };
  /// Finds a `bool`: whether that side takes a draw.
  struct Draw {
    rules::Side side;
  };
  /// Finds an `engine::Assessment`.
  struct Assess {
    int lines;
    int nodes;
  };
  /// Finds the `engine::Review` a few plies further on.
  struct ReviewSlice {
    engine::Review so_far;
    int nodes_a_ply;
  };

  /// Who takes turns with the others.
  std::string owner;
  Pace pace;
  rules::Game game;
  std::variant<Move, Draw, Assess, ReviewSlice> about;
};

using Finding = std::variant<rules::Path, bool, engine::Assessment, engine::Review>;

/// Searches on the calling thread. Once `stop` is set it returns promptly, and the finding means nothing.
Finding think(const Question& question, Haste haste, engine::Player& player, const std::atomic<bool>& stop);

}  // namespace crownhead::server
