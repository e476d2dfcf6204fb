// Plays a written game by the rules of one variant.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/pdn/dialect.hpp"
#include "rules/pdn/record.hpp"
#include "rules/pdn/scanner.hpp"

namespace crownhead::rules::pdn {

struct Replay {
  Variant variant;
  Position start;
  /// The moves ahead of the problem, if there is one, and the position that they lead to.
  std::vector<Path> moves;
  Position end;
  std::optional<Problem> problem;
  /// The problem is a short capture that can be read in several ways, all legal to the end.
  bool unsettled = false;
  std::vector<std::string> warnings;
  /// How the game's text was read.
  Dialect dialect;
  /// Where a capture is written one hop at a time: its place in `moves`, once for each hop after the first.
  std::vector<int> hops;
  /// The `warnings`, each with its key and arguments.
  std::vector<Fault> doubts = {};

  /// Whether these rules allow the game as it is written.
  bool fits() const { return !problem || unsettled; }
};

/// Draws do not stop it. A short capture that fits several moves is the one that lets the rest be played.
/// It looks only at the moves that `game` has, whatever problem the scanner met after them.
Replay replay(Variant variant, const GameText& game);
/// The same, whatever the game's tags say of how it is written.
Replay replay(const Dialect& dialect, const GameText& game);

}  // namespace crownhead::rules::pdn
