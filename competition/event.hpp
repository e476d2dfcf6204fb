// All that is stored of an event that is played in rounds. Everything else is computed from it, so a
// corrected result mends all. No function in this folder keeps any state, and each may be called on any
// thread.
#pragma once

#include <optional>
#include <vector>

#include "competition/board.hpp"
#include "competition/entrant.hpp"

namespace crownhead::competition {

/// An arena has no rounds, and has its own model in arena.hpp.
enum class System { swiss, round_robin, keizer, knockout };

enum class TieBreak {
  solkoff,
  solkoff_median,
  solkoff_truncated,
  sonneborn_berger,
  wins,
  mutual,
  opponents_rating,
  board_points,
};

/// The points of the opponent that a bye or a forfeit stands for in the Solkoff tie-breaks.
enum class Unplayed { zero, own_points };

struct KeizerSettings {
  /// By default, one and a half times the number of players, rounded up.
  std::optional<int> top_value = {};
  /// Players do not meet again within this many rounds.
  int memory = 4;
  /// Sixths of a player's own value, for an excused absence and for being the odd one out.
  int absent_sixths = 2;
  int odd_sixths = 4;
};

struct Settings {
  System system = System::swiss;
  Scoring scoring = Scoring::two_one_zero;
  /// The length of a Swiss or a Keizer. Without it, they go on while the organiser pairs rounds.
  std::optional<int> rounds = {};
  /// 2 for a double round robin.
  int cycles = 1;
  /// 2 for micro-matches, or the number of boards in a team match.
  int games_per_board = 1;
  /// Whether the entrants are teams.
  bool teams = false;
  /// Without a list, the system's own are used.
  std::optional<std::vector<TieBreak>> tie_breaks = {};
  Unplayed unplayed = Unplayed::zero;
  KeizerSettings keizer = {};
};

/// Points that the organiser gives for a missed round.
struct Grant {
  EntrantId entrant{};
  Points points = 0;

  bool operator==(const Grant&) const = default;
};

struct Round {
  std::vector<Board> boards = {};
  /// Only a knockout pairs a round with more than one.
  std::vector<EntrantId> byes = {};
  /// Those who were excused.
  std::vector<EntrantId> absent = {};
  std::vector<Grant> grants = {};

  bool operator==(const Round&) const = default;
};

struct Event {
  Settings settings = {};
  /// In order of entry.
  std::vector<Entrant> entrants = {};
  std::vector<Round> rounds = {};
};

}  // namespace crownhead::competition
