// One pairing and its results.
#pragma once

#include <optional>
#include <vector>

#include "competition/entrant.hpp"

namespace crownhead::competition {

/// `none` is a game that both forfeit.
enum class Result { white, black, draw, none };

struct Game {
  /// By the colours of this game. It is empty until the game ends.
  std::optional<Result> result = {};
  bool forfeit = false;

  bool operator==(const Game&) const = default;
};

/// The board's `white` has White in the first game, and the colours swap from game to game, into the play-off
/// too.
struct Board {
  EntrantId white{};
  EntrantId black{};
  /// One game, the two of a micro-match, or one for each board of a team match.
  std::vector<Game> games = {Game{}};
  /// The further games that settle a tie in a knockout. The first that is won decides.
  std::vector<Game> play_off = {};
  /// The arbiter's ruling on a tie in a knockout, which goes before the play-off.
  std::optional<EntrantId> awarded_to = {};

  bool operator==(const Board&) const = default;
};

/// The same result with the colours swapped.
Result swapped(Result result);

/// The result of `games[index]`, in which `white` means the board's `white`, whatever colour they had.
std::optional<Result> result_for_board(const std::vector<Game>& games, std::size_t index);

/// All of a board's games as one result: who won more games wins. It is a forfeit if no game was played, and
/// it has no result until every game has.
Game outcome_of(const Board& board);

/// What a result is worth to one side.
Points points_for(Result result, bool as_white, Scoring scoring);

/// A board of `games` games. Whoever is missing has lost them all by forfeit.
Board new_board(EntrantId white, EntrantId black, int games, bool white_missing = false,
                bool black_missing = false);

/// The game in which these sides fail to come. It is still to be played if neither does.
Game game_without(bool white_missing, bool black_missing);

}  // namespace crownhead::competition
