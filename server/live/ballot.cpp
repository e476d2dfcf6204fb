#include "server/live/ballot.hpp"

#include <algorithm>

#include "rules/generator.hpp"

namespace crownhead::server {
namespace {

using Moves = rules::Generator<rules::Variant::english>;

constexpr int opening_plies = 3;
constexpr int plies_to_look_ahead = 4;

/// The pieces by which the side to move ends up ahead, clamped to the window. Captures are played out.
int lead(const Moves::Position& position, int depth, int alpha, int beta) {
  if (depth <= 0 && !Moves::can_capture(position)) {
    return std::clamp(
        rules::count(position.pieces[position.turn]) - rules::count(position.pieces[other(position.turn)]),
        alpha, beta);
  }
  Moves::List moves;
  Moves::generate(position, moves);
  for (const auto& move : moves) {
    alpha = std::max(alpha, -lead(Moves::play(position, move), depth - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

}  // namespace

rules::Game draw_opening(const std::function<std::uint32_t(std::uint32_t)>& random_below) {
  while (true) {
    rules::Game game{rules::Variant::english};
    for (int ply = 0; ply < opening_plies; ++ply) {
      static_cast<void>(
          game.play(game.legal()[random_below(static_cast<std::uint32_t>(game.legal().size()))]));
    }
    if (lead(game.position().as<Moves::Bits>(), plies_to_look_ahead, -1, 1) == 0) return game;
  }
}

}  // namespace crownhead::server
