// The results of a match, and the difference in strength that they show.
#pragma once

namespace crownhead::engine {

/// With its 95% interval.
struct Elo {
  double estimate;
  double low;
  double high;
};

struct Tally {
  int a_wins = 0;
  int draws = 0;
  int b_wins = 0;

  int games() const { return a_wins + draws + b_wins; }
  /// A's share of the points.
  double share() const;
  /// Of A's points in one game. Half a win and half a loss are added, so that a few equal results claim no
  /// certainty.
  double variance() const;
  /// A's lead. It is finite even after a clean sweep.
  Elo elo() const;
};

}  // namespace crownhead::engine
