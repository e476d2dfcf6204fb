// Finds the variant of a game that does not name one, by replaying it and the games around it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/pdn/replay.hpp"
#include "rules/pdn/scanner.hpp"

namespace crownhead::rules::pdn {

/// A variant with no `guess_rank` is never guessed. candidates.hpp parts the others into usual and further.
class VariantGuess {
 public:
  /// Counts the variants that one of the file's games fits, unless it names its own.
  void learn_from(const GameText& game);

  /// Replays `game` in the variant that fits it and the most games learnt from. If several do so equally, and
  /// end in different positions, that is the problem. If none fits, the replay that gets furthest is given.
  /// A further variant gets only a game that no usual one can read.
  Replay replay(const GameText& game) const;

 private:
  /// What the usual variants make of a game.
  struct UsualReading {
    Replay played;
    /// The games that a further variant must fit to take this one. With fewer, it is a usual game with a
    /// slip.
    int votes_to_win = 0;
  };
  using Order = std::vector<Variant>;

  int votes(Variant variant) const { return votes_[static_cast<std::size_t>(variant)]; }
  Order likeliest_first(Order order) const;
  UsualReading replay_usual(const GameText& game) const;
  std::optional<Replay> replay_further(const GameText& game, const UsualReading& usual) const;
  /// Compares `best` with the variants from `next` on that have as many votes.
  void look_for_rival(Replay& best, const GameText& game, Order::const_iterator next,
                      Order::const_iterator end) const;

  std::array<int, all_variants.size()> votes_{};
  /// The further variant with the most votes.
  std::optional<Variant> leader_;
  /// The pieces in set-ups that fit an 8x8 board.
  int pieces_on_small_board_ = 0;
};

}  // namespace crownhead::rules::pdn
