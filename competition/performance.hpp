// The rating at which a player has played.
#pragma once

#include <cstdint>
#include <optional>

#include "competition/board.hpp"

namespace crownhead::competition {

class Performance {
 public:
  /// Counts a game, if it was played to its end against somebody with a rating.
  void add(const Game& game, bool as_white, std::optional<int> opponents_rating);

  /// The opponents' mean rating, plus the lead at which Elo's curve expects this score, by 800 at most either
  /// way. It is empty if no game counted.
  std::optional<int> rating() const;

 private:
  int games_ = 0;
  double score_ = 0;
  std::int64_t ratings_ = 0;
};

}  // namespace crownhead::competition
