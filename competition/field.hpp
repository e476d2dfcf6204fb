// The entrants in the order of their seeds.
#pragma once

#include <map>
#include <vector>

#include "competition/entrant.hpp"

namespace crownhead::competition {

/// Inside this folder, a player is an index into the field: 0 is the top seed.
class Field {
 public:
  /// Seeds go by rating, highest first, and then by order of entry. Those without a rating come last.
  explicit Field(std::vector<Entrant> entrants);

  int size() const { return static_cast<int>(seeded_.size()); }
  const Entrant& operator[](int player) const { return seeded_[player]; }
  bool has(EntrantId id) const { return players_.contains(id); }
  /// Throws if nobody has this id.
  int player(EntrantId id) const { return players_.at(id); }
  /// All players, from the top seed down.
  std::vector<int> players() const;
  /// For each player, whether they are neither withdrawn nor in `absent`.
  std::vector<bool> presence(const std::vector<EntrantId>& absent) const;

 private:
  std::vector<Entrant> seeded_;
  std::map<EntrantId, int> players_;
};

}  // namespace crownhead::competition
