// Positions and moves, as small values. The `Basic` forms take the width of their bitboards as a parameter,
// so that a search runs on 64 bits where the board allows.
#pragma once

#include <algorithm>
#include <array>

#include "rules/variant.hpp"

namespace crownhead::rules {

/// A move is its start, its end and the pieces it takes, whatever the way there.
template <class Bits>
struct BasicMove {
  Bits captured;
  Square from;
  Square to;
  bool promotes;

  constexpr bool operator==(const BasicMove& move) const {
    return from == move.from && to == move.to && captured == move.captured;
  }

  template <class Other>
  constexpr BasicMove<Other> as() const {
    return {static_cast<Other>(captured), from, to, promotes};
  }
};

/// The plain moves that one king has made in a row, in a variant that limits them.
struct KingRun {
  Square square = 0;
  std::uint8_t length = 0;

  constexpr bool operator==(const KingRun&) const = default;
};

template <class Bits>
struct BasicPosition {
  BySide<Bits> pieces{};
  Bits kings = 0;
  Side turn = Side::white;
  BySide<KingRun> king_run{};

  constexpr Bits occupied() const { return pieces[Side::white] | pieces[Side::black]; }
  constexpr Bits men_of(Side side) const { return pieces[side] & ~kings; }
  constexpr Bits kings_of(Side side) const { return pieces[side] & kings; }

  /// The same pieces on the same squares with the same side to move, as repetition counts it.
  constexpr bool repeats(const BasicPosition& position) const {
    return pieces == position.pieces && kings == position.kings && turn == position.turn;
  }
  constexpr bool operator==(const BasicPosition&) const = default;

  template <class Other>
  constexpr BasicPosition<Other> as() const {
    return {{static_cast<Other>(pieces[Side::white]), static_cast<Other>(pieces[Side::black])},
            static_cast<Other>(kings),
            turn,
            king_run};
  }
};

using Move = BasicMove<Wide>;
using Position = BasicPosition<Wide>;

/// No position has more pieces a side, so no move takes more.
inline constexpr int most_pieces_a_side = 30;

/// How many squares the capturing pieces of one position may visit, over all their ways, before the
/// position is refused as too complex. Real games stay under a few hundred; the densest known Frisian
/// problem needs over two million.
inline constexpr int default_work_limit = 3'000'000;

/// The squares on which a piece stands during a move, from its start to its end.
class Route {
 public:
  static constexpr std::size_t capacity = most_pieces_a_side + 1;

  constexpr Route() = default;
  constexpr Route(Square from, Square to) : stops_{from, to}, size_(2) {}

  constexpr void push_back(Square square) { stops_[size_++] = square; }
  constexpr void pop_back() { --size_; }

  constexpr std::size_t size() const { return size_; }
  constexpr Square operator[](std::size_t index) const { return stops_[index]; }
  constexpr Square front() const { return stops_[0]; }
  constexpr Square back() const { return stops_[size_ - 1]; }
  constexpr const Square* begin() const { return stops_.data(); }
  constexpr const Square* end() const { return stops_.data() + size_; }
  constexpr bool operator==(const Route& route) const {
    return std::equal(begin(), end(), route.begin(), route.end());
  }

 private:
  std::array<Square, capacity> stops_{};
  std::uint8_t size_ = 0;
};

/// A move with one of the ways to play it.
struct Path {
  Move move;
  Route route;
};

constexpr Position start_position(Variant variant) {
  const VariantRules& rules = rules_of(variant);
  return {.pieces = {rules.home(Side::white), rules.home(Side::black)}, .turn = rules.first_mover};
}

/// The position after a legal move.
template <class Bits>
constexpr BasicPosition<Bits> after(const VariantRules& rules, const BasicPosition<Bits>& position,
                                    const BasicMove<Bits>& move) {
  const Side us = position.turn;
  const Side them = other(us);
  const Bits from = bit<Bits>(move.from);
  const Bits to = bit<Bits>(move.to);
  const bool king = (position.kings & from) != 0;
  const bool white = us == Side::white;

  const Bits ours = (position.pieces[us] ^ from) | to;
  const Bits theirs = position.pieces[them] ^ move.captured;
  BasicPosition<Bits> next{
      .pieces = {white ? ours : theirs, white ? theirs : ours},
      .kings = (position.kings & ~(from | move.captured)) | (king || move.promotes ? to : 0),
      .turn = them};

  if (rules.king_run_limit != 0 && position.kings != 0) {
    if (king && move.captured == 0 && position.men_of(us) != 0) {
      const KingRun run = position.king_run[us];
      next.king_run[us] = {move.to, static_cast<std::uint8_t>(run.square == move.from ? run.length + 1 : 1)};
    }
    if (!has(move.captured, position.king_run[them].square)) next.king_run[them] = position.king_run[them];
  }
  return next;
}

}  // namespace crownhead::rules
