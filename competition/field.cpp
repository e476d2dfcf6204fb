#include "competition/field.hpp"

#include <numeric>
#include <utility>

#include "competition/ranking.hpp"

namespace crownhead::competition {

Field::Field(std::vector<Entrant> entrants) : seeded_(std::move(entrants)) {
  rank_by(seeded_, [](const Entrant& entrant) { return entrant.rating; });
  for (int player = 0; player < size(); ++player) players_.emplace(seeded_[player].id, player);
}

std::vector<int> Field::players() const {
  std::vector<int> all(seeded_.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::vector<bool> Field::presence(const std::vector<EntrantId>& absent) const {
  std::vector<bool> present;
  present.reserve(seeded_.size());
  for (const Entrant& entrant : seeded_) present.push_back(!entrant.withdrawn);
  for (const EntrantId id : absent) present[player(id)] = false;
  return present;
}

}  // namespace crownhead::competition
