// Why an event, or a request about it, is refused.
#pragma once

#include <optional>

#include "competition/entrant.hpp"
#include "rules/checked.hpp"

namespace crownhead::competition {

inline constexpr int max_entrants = 5000;
inline constexpr int max_round_robin_entrants = 200;
inline constexpr int max_rounds = 500;
inline constexpr int max_swiss_rounds = 100;
inline constexpr int max_games_per_board = 40;
inline constexpr int max_keizer_memory = 20;
inline constexpr int max_keizer_value = 100'000;

struct Fault {
  enum class Kind {
    too_many_entrants,
    too_many_rounds,
    unknown_entrant,
    /// Somebody is entered twice, or has two places in one round or one team.
    repeated_entrant,
    /// A setting is out of its range, or a tie-break is named twice.
    bad_setting,
    /// A board has the wrong number of games, a forfeit is a draw, or a played game has no winner and is no
    /// draw.
    bad_result,
    /// Granted points are negative, too many, neither whole nor half, or for somebody who is paired.
    bad_grant,
    /// The request makes no sense in this system.
    wrong_system,
    no_such_round,
    no_such_board,
    /// A board lacks a result, or a knockout's tie is not settled.
    round_in_play,
    /// The change would drop a result.
    round_has_results,
    too_few_players,
    /// No pairing of those present keeps the rules.
    no_pairing,
    event_over,
  };

  Kind kind;
  /// Whom it is about, if it is about one entrant.
  std::optional<EntrantId> entrant = {};
  /// The limit that was passed, if one was.
  std::optional<int> limit = {};
};

template <class Value>
using Checked = rules::Checked<Value, Fault>;

}  // namespace crownhead::competition
