#include "competition/performance.hpp"

#include <algorithm>
#include <cmath>

namespace crownhead::competition {

void Performance::add(const Game& game, bool as_white, std::optional<int> opponents_rating) {
  if (!game.result || game.forfeit || !opponents_rating) return;
  ++games_;
  score_ += points_for(*game.result, as_white, Scoring::one_half_zero);
  ratings_ += *opponents_rating;
}

std::optional<int> Performance::rating() const {
  if (games_ == 0) return {};
  constexpr double most = 800;
  double lead = score_ == 0 ? -most : most;
  if (score_ > 0 && score_ < games_)
    lead = std::clamp(400 * std::log10(score_ / (games_ - score_)), -most, most);
  return static_cast<int>(std::lround((static_cast<double>(ratings_) / games_) + lead));
}

}  // namespace crownhead::competition
