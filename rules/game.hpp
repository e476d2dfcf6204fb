// The referee: a game's moves from its first position, what may be played next, and whether it has ended.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/checked.hpp"
#include "rules/draw_counters.hpp"
#include "rules/outcome.hpp"
#include "rules/position.hpp"

namespace crownhead::rules {

/// A value with no shared state: copy it, and use each copy on one thread.
///
/// It judges every position, but does not stop at a draw, as people at a board may play on. A caller that
/// enforces draws checks `outcome()` before it plays.
class Game {
 public:
  /// From the variant's start.
  explicit Game(Variant variant);

  /// Fails if listing the position's moves takes more than `work_limit`, which then holds at every ply.
  static Checked<Game> from(Variant variant, const Position& position, int work_limit = default_work_limit,
                            Revision revision = latest_revision);

  Variant variant() const { return variant_; }
  Revision revision() const { return counters().revision(); }
  /// The number of plies played.
  int ply() const { return static_cast<int>(steps_.size()) - 1; }
  Side turn() const { return position().turn; }

  const Position& position() const { return steps_.back().position; }
  /// The position after `ply` plies; 0 is the first.
  const Position& position_at(int ply) const { return steps_[ply].position; }
  /// The move that was played from `position_at(ply)`.
  const Path& path_at(int ply) const { return steps_[ply + 1].reached_by; }
  const DrawCounters& counters() const { return steps_.back().counters; }

  /// Every path that the pieces allow, also after a draw.
  const std::vector<Path>& legal() const { return legal_; }
  /// How the rules end the game in the current position, if they do.
  const std::optional<Outcome>& outcome() const { return outcome_; }
  std::optional<DrawIn> draw_in() const { return counters().nearest(variant_, position()); }

  /// The legal path that a written move means. See `read_route` and `find_path`.
  Checked<Path> find(std::string_view text) const;
  Checked<Path> find(const Route& written) const;

  /// Plays one of `legal()`. If it leads to a position past the work limit, nothing changes.
  [[nodiscard]] std::optional<Fault> play(const Path& path);
  /// `find`, then `play`.
  [[nodiscard]] std::optional<Fault> play(std::string_view text);

  /// Goes back to the position after `ply` plies, with its draw counters.
  void take_back_to(int ply);

 private:
  struct Step {
    Position position;
    DrawCounters counters;
    Path reached_by;
  };

  Game(Variant variant, const Position& position, int work_limit, Revision revision);

  /// Lists the moves and finds the outcome of the current position. False past the work limit.
  bool judge();
  std::optional<Outcome> find_outcome() const;
  int occurrences() const;

  Variant variant_;
  int work_limit_;
  std::vector<Step> steps_;
  std::vector<Path> legal_;
  std::optional<Outcome> outcome_;
};

}  // namespace crownhead::rules
