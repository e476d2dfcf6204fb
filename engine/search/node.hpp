// A position inside the search, with all that the rules and the evaluation need to know of its past.
#pragma once

#include <cstdint>

#include "engine/eval/evaluation.hpp"
#include "engine/score.hpp"
#include "rules/game.hpp"
#include "rules/generator.hpp"

namespace crownhead::engine {

/// Stirs `bits` into a hash key.
inline std::uint64_t mix(std::uint64_t key, std::uint64_t bits) {
  const rules::Wide product = rules::Wide{key ^ bits} * 0x9e3779b97f4a7c15U;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

template <rules::Variant V>
struct Node {
  using Moves = rules::Generator<V>;
  using On = rules::Steps<V>;
  using Bits = typename Moves::Bits;
  using Position = typename Moves::Position;
  using Side = rules::Side;

  Views views;
  Position position;
  rules::DrawCounters counters;

  /// If the players have gone on past a draw, the limits start afresh, so that moves still differ.
  Node(const rules::Game& game, const Evaluator<V>& evaluator)
      : position(game.position().as<Bits>()), counters(game.counters()) {
    views = evaluator.views_of(position);
    if (plies_to_draw() == 0) counters = rules::DrawCounters::at_start(V, position, game.revision());
  }

  Node(const Node& parent, const typename Moves::Move& move, const Evaluator<V>& evaluator)
      : position(Moves::play(parent.position, move)), counters(parent.counters.cleared()) {
    evaluator.follow(parent.position, parent.views, move, views);
    if (has_limits()) count_towards_draws(parent, move);
  }

  bool must_capture() const { return !Moves::is_won_by_king(position) && can_capture(position.turn); }
  bool is_threatened() const { return can_capture(other(position.turn)); }

  bool can_step() const {
    if (Moves::is_won_by_king(position)) return false;
    // Nearly always a man can step in the first of its directions.
    const Bits men = position.men_of(position.turn);
    const Bits up = On::template step<0>(men);
    const Bits down = On::template step<1>(men);
    const Bits ahead = position.turn == Side::white ? up : down;
    return (ahead & On::squares & ~position.occupied()) != 0 || count_steps() != 0;
  }

  /// To the nearest move limit; very many if none is running.
  int plies_to_draw() const { return has_limits() ? plies_to_limit() : no_limit; }

  /// In a variant where that is a draw, unless there is a capture.
  bool has_one_piece_each() const {
    return On::rules.one_piece_each_draws && rules::is_single(position.pieces[Side::white]) &&
           rules::is_single(position.pieces[Side::black]);
  }

  static int score_without_move(int ply) {
    return On::rules.goal == rules::Goal::first_without_move ? win_score - ply : ply - win_score;
  }

  static std::uint64_t key_of(const Position& position) {
    std::uint64_t key =
        0x2545f4914f6cdd1dU * (2 * static_cast<unsigned>(V) + 1 + static_cast<unsigned>(position.turn));
    for (const Bits bits : {position.kings, position.pieces[Side::white], position.pieces[Side::black]}) {
      key = mix(key, static_cast<std::uint64_t>(bits));
      if constexpr (sizeof(Bits) > 8) key = mix(key, static_cast<std::uint64_t>(bits >> 64));
    }
    return key;
  }

 private:
  static constexpr int no_limit = 1000;

  /// Without kings every move is progress, unless men can step sideways.
  bool has_limits() const { return On::rules.men_step_sideways() || position.kings != 0; }

  bool can_capture(Side side) const {
    return (side == Side::white ? Moves::template capturers<Side::white>(position)
                                : Moves::template capturers<Side::black>(position)) != 0;
  }

  // The rarer work stays out of line, which keeps the search small and quick to build.

  [[gnu::noinline, gnu::flatten]] void count_towards_draws(const Node& parent,
                                                           const typename Moves::Move& move) {
    counters = parent.counters.after(V, parent.position, move, position);
  }
  [[gnu::noinline, gnu::flatten]] int plies_to_limit() const {
    const auto limit = counters.nearest(V, position);
    return limit ? limit->plies : no_limit;
  }
  [[gnu::noinline]] int count_steps() const {
    return position.turn == Side::white ? Moves::template count_plain_moves<Side::white>(position)
                                        : Moves::template count_plain_moves<Side::black>(position);
  }
};

}  // namespace crownhead::engine
