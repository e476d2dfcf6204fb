// An event's rounds, as each player had them.
#pragma once

#include <vector>

#include "competition/event.hpp"
#include "competition/field.hpp"

namespace crownhead::competition {

/// A pairing that has its result.
struct Encounter {
  /// Counted from 0.
  int round = 0;
  int opponent = 0;
  bool as_white = false;
  /// A forfeit is no meeting, and gives no colour.
  bool played = false;
  bool won = false;
  bool drawn = false;
  Points points = 0;
};

struct History {
  std::vector<Encounter> encounters;
  int byes = 0;
  Points points = 0;
  /// The points before each round.
  std::vector<Points> points_before;
  /// The sum over single games, which counts in a match before the match is over.
  Points board_points = 0;
};

/// Each player's history in the first `rounds` rounds of a valid event.
std::vector<History> histories_of(const Event& event, const Field& field, std::size_t rounds);

}  // namespace crownhead::competition
