// The pieces that all the positions of one table have.
#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace crownhead::engine::tables {

inline constexpr int fewest_pieces = 2;
inline constexpr int most_pieces = 8;

/// Of the side to move, and of the other.
struct Material {
  int own_men = 0;
  int own_kings = 0;
  int their_men = 0;
  int their_kings = 0;

  static Material of(const rules::Position& position);

  int pieces() const { return own_men + own_kings + their_men + their_kings; }
  /// After a move that neither captures nor crowns.
  Material swapped() const { return {their_men, their_kings, own_men, own_kings}; }
  /// After a move that crowns and does not capture.
  Material after_crowning() const { return {their_men, their_kings, own_men - 1, own_kings + 1}; }

  /// A different number below `slots` for each material that a table can have.
  static constexpr std::size_t slots = std::size_t{most_pieces} * most_pieces * most_pieces * most_pieces;
  std::size_t slot() const {
    return ((own_men * most_pieces + own_kings) * most_pieces + their_men) * most_pieces + their_kings;
  }

  auto operator<=>(const Material&) const = default;
};

/// Every material of up to so many pieces in a game that is not over. Each comes after all that it can turn
/// into, but for its own `swapped`.
std::vector<Material> materials_up_to(rules::Variant variant, int pieces);

/// `english-KKM-K`: two kings and a man to move, against a king.
std::string name_of(rules::Variant variant, const Material& material);

}  // namespace crownhead::engine::tables
