// Who gets White.
#pragma once

#include "competition/history.hpp"

namespace crownhead::competition {

/// The colours that a player has had in played games.
struct Colours {
  /// Whites less Blacks.
  int balance = 0;
  /// How often the last colour came running: above 0 for White, and below for Black.
  int run = 0;

  void add(bool white);
  /// Whether this colour would be the third running, or the third more than the other.
  bool bars(bool white) const { return white ? balance >= 2 || run >= 2 : balance <= -2 || run <= -2; }
  /// Above 0 for White and below for Black, and further from 0 for a stronger wish. A player wishes for the
  /// colour that they have had less, or else for the one that they did not have last.
  int wish() const {
    if (balance != 0 || run == 0) return -2 * balance;
    return run > 0 ? -1 : 1;
  }
};

Colours colours_of(const History& history);

struct Seating {
  bool higher_is_white = true;
  /// How many of the two get a colour that is barred, and one that they do not wish for.
  int barred = 0;
  int unmet = 0;
};

/// The best colours for two players. Of two equal wishes, the higher player's is met. If neither has a wish,
/// `white_by_default` says whether the higher has White.
Seating seat(const Colours& higher, const Colours& lower, bool white_by_default);

}  // namespace crownhead::competition
