// The static worth of a quiet position: the sum of the cells that its features pick.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/eval/features.hpp"
#include "engine/eval/weights.hpp"
#include "engine/score.hpp"
#include "rules/generator.hpp"

namespace crownhead::engine {

/// The pieces of the side to move, and of the other.
struct Material {
  int own_men;
  int their_men;
  int own_kings;
  int their_kings;

  explicit Material(const Lanes& lanes)
      : own_men(lanes[men_pair] % pair_base),
        their_men(lanes[men_pair] / pair_base),
        own_kings(lanes[kings_pair] % pair_base),
        their_kings(lanes[kings_pair] / pair_base) {}

  int pieces() const { return own_men + their_men + own_kings + their_kings; }
  int lead() const { return own_men + own_kings - their_men - their_kings; }
  int ending_cell() const {
    const auto kind = [](int men, int kings) {
      return std::min(men, cell::ending_men - 1) * cell::ending_kings +
             std::min(kings, cell::ending_kings - 1);
    };
    return cell::ending + kind(own_men, own_kings) * cell::ending_men * cell::ending_kings +
           kind(their_men, their_kings);
  }
};

template <rules::Variant V>
class Evaluator {
  using Moves = rules::Generator<V>;
  using On = rules::Steps<V>;
  using Bits = typename Moves::Bits;
  using Position = typename Moves::Position;
  using Side = rules::Side;

 public:
  /// `weights` must outlive the evaluator.
  explicit Evaluator(const Weights& weights) : cells_(weights.cells.data()), steps_(lane_steps(V)) {}

  Views views_of(const Position& position) const {
    return {{steps_.lanes_of(position, Side::white), steps_.lanes_of(position, Side::black)}};
  }

  /// Sets `next` to the views after `move`.
  void follow(const Position& position, const Views& views, const typename Moves::Move& move,
              Views& next) const {
    const Side us = position.turn;
    const bool king = rules::has(position.kings, move.from);
    const Views& from = steps_.of(us, king, move.from);
    const Views& to = steps_.of(us, king | move.promotes, move.to);
    Lanes white = views[Side::white] - from[Side::white] + to[Side::white];
    Lanes black = views[Side::black] - from[Side::black] + to[Side::black];
    for (const rules::Square square : rules::SquaresOf{move.captured}) {
      const Views& taken = steps_.of(other(us), rules::has(position.kings, square), square);
      white = white - taken[Side::white];
      black = black - taken[Side::black];
    }
    next[Side::white] = white;
    next[Side::black] = black;
  }

  int evaluate(const Position& position, const Views& views) const {
    const Lanes& lanes = views[position.turn];
    Cell sum = [&]<int... I>(std::integer_sequence<int, I...>) {
      return Cell{((cells_ + std::get<I>(starts))[lanes[I]].both + ...)};
    }(std::make_integer_sequence<int, lane_count>{});
    const Material material{lanes};
    if (position.kings != 0)
      each_king_cell(position, material, [&](int cell) { sum.both += cells_[cell].both; });

    const int early = std::min(material.pieces(), full_board);
    const auto blend = [&](Cell cell) { return cell.early() * early + cell.late() * (full_board - early); };
    int total = blend(sum) + blend(cells_[cell::man]) * (material.own_men - material.their_men);
    if (position.kings == 0)
      return std::clamp(total / (full_board * weight_per_score), -most_evaluation, most_evaluation);

    total += blend(cells_[cell::king]) * (material.own_kings - material.their_kings);
    const Cell ending = cells_[material.ending_cell()];
    const auto scaled =
        std::int64_t{total / full_board} * (factor_unit + ending.early()) / factor_unit + ending.late();
    return static_cast<int>(
        std::clamp<std::int64_t>(scaled / weight_per_score, -most_evaluation, most_evaluation));
  }

  /// Calls `visit` with each cell that the kings pick.
  template <class Visit>
  static void each_king_cell(const Position& position, const Material& material, Visit visit) {
    const Bits empty = On::squares & ~position.occupied();
    for (int owner = 0; owner < 2; ++owner) {
      const Side side = owner == 0 ? position.turn : other(position.turn);
      if (position.kings_of(side) == 0) continue;
      const Bits enemies = position.pieces[other(side)];
      Bits guarded = 0;
      On::each_direction(
          [&]<int D>() { guarded |= On::template step<D>(enemies) & On::template step<(D ^ 1)>(empty); });
      for (const rules::Square king : rules::SquaresOf{position.kings_of(side)}) {
        visit(cell::king_square + owner * cell::king_square_size +
              (position.turn == Side::white ? king : turned(On::board, king)));
        const int safe_moves = rules::count(Moves::king_reach(king, empty) & ~guarded);
        visit(cell::king_moves + owner * cell::king_moves_size +
              (On::step_count == 8 ? std::min(safe_moves, cell::king_moves_size - 1) : safe_moves));
        if constexpr (!On::rules.kings_fly) {
          visit(cell::king_distance + owner * cell::king_distance_size +
                (std::clamp(material.lead(), -1, 1) + 1) * On::board.size + distance(king, enemies));
        }
      }
    }
  }

 private:
  static_assert(rules::highest(On::squares) < cell::king_square_size);
  static constexpr auto starts = lane_starts(V);
  static constexpr int full_board = 2 * On::rules.pieces_a_side();

  /// The steps from `square` to the nearest of `targets` on an empty board.
  static int distance(rules::Square square, Bits targets) {
    int steps = 0;
    for (Bits reached = rules::bit<Bits>(square); (reached & targets) == 0 && steps < On::board.size - 1;
         ++steps) {
      const Bits before = reached;
      On::template each_direction<4>([&]<int D>() { reached |= On::template step<D>(before) & On::squares; });
    }
    return steps;
  }

  const Cell* cells_;
  const LaneSteps& steps_;
};

}  // namespace crownhead::engine
