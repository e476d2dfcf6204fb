// A series of games between two contestants, with the rules as the only referee.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/match/contestant.hpp"
#include "engine/match/sprt.hpp"
#include "engine/match/tally.hpp"

namespace crownhead::engine {

struct MatchPlan {
  Terms terms;
  /// Each opening is played twice, with the colours swapped.
  int games = 100;
  int opening_plies = 6;
  std::uint64_t seed = 1;
  /// A's time for a move follows what B really takes, for an opponent that does not keep to its own.
  bool same_time = false;
  /// If not 0, a game is drawn after so many plies without a capture or a crowning in which both sides have
  /// a king and neither has two pieces more. Such endings take long and seldom change the result.
  int draw_after = 0;
  /// Ends the match before `games`, after the first pair of games that settles it.
  std::optional<Sprt> sprt{};
};

struct Standing {
  Tally tally;
  /// The time that A and B have taken, and the moves in which they had a choice.
  std::array<std::chrono::duration<double>, 2> time{};
  std::array<int, 2> choices{};
  /// Why the match ended early, if it did: a contestant could not be started or reached.
  std::optional<std::string> broken_off;
};

struct MatchGame {
  rules::Game game;
  rules::BySide<std::string> names;
  rules::Result result;
  /// A sentence, if the loser gave no move.
  std::optional<std::string> forfeit;
};

/// Calls `report` after each game.
Standing play_match(const MatchPlan& plan, Contestant& a, Contestant& b,
                    const std::function<void(const MatchGame&, const Standing&)>& report);

}  // namespace crownhead::engine
