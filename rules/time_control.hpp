// The time that a game allows.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <span>

#include "rules/variant.hpp"

namespace crownhead::rules {

using Millis = std::chrono::milliseconds;

/// A starting time, and what each move adds to it.
struct Allowance {
  Millis initial{};
  Millis increment{};

  constexpr bool operator==(const Allowance&) const = default;
};

/// More time, later in the game.
struct Period {
  /// A player gets `time` with their move of this number. 0 stands for no period.
  int after = 0;
  Millis time{};
  /// Unless it is 0, they get it again after each so many moves.
  int every = 0;
  /// The increment of the moves that follow, if it changes.
  std::optional<Millis> increment = {};

  constexpr bool operator==(const Period&) const = default;
};

struct TimeControl {
  /// The two sides differ in a game at odds. Unused in a correspondence game.
  BySide<Allowance> allowance{};
  /// Days for each move of a correspondence game; otherwise 0.
  int days = 0;
  /// The start of each turn that costs no time.
  Millis delay{};
  /// Those in use come first, in the order of their moves.
  std::array<Period, 3> periods{};

  constexpr std::span<const Period> later_periods() const {
    std::size_t count = 0;
    while (count < periods.size() && periods.at(count).after > 0) ++count;
    return {periods.data(), count};
  }
  /// What the periods give for a player's move of this number, counted from 1.
  constexpr Millis period_time(int move) const {
    Millis time{};
    for (const Period& period : later_periods()) {
      const int since = move - period.after;
      if (since == 0 || (since > 0 && period.every > 0 && since % period.every == 0)) time += period.time;
    }
    return time;
  }
  constexpr Millis increment(Side side, int move) const {
    Millis time = allowance[side].increment;
    for (const Period& period : later_periods()) {
      if (move > period.after) time = period.increment.value_or(time);
    }
    return time;
  }
  constexpr Millis initial(Side side) const {
    return days > 0 ? std::chrono::days{days} : allowance[side].initial;
  }
  constexpr bool operator==(const TimeControl&) const = default;
};

}  // namespace crownhead::rules
