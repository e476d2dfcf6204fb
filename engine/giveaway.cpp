#include "engine/giveaway.hpp"

#include <algorithm>

#include "engine/eval/features.hpp"
#include "engine/eval/weights.hpp"
#include "engine/search/search.hpp"

namespace crownhead::engine {
namespace {

/// Forced captures come on top of this, so it sees a short shot too.
constexpr int counting_depth = 4;
constexpr std::uint64_t counting_nodes = 20'000;

/// A king counts as a man, so that a crowning neither hides a lost piece nor passes for one.
const Weights& counting_weights(rules::Variant variant) {
  return rules::with_variant(variant, []<rules::Variant V>() -> const Weights& {
    static const Weights weights = [] {
      Weights material = material_weights(V);
      material.cells[cell::king] = material.cells[cell::man];
      return material;
    }();
    return weights;
  });
}

}  // namespace

std::optional<Giveaway> find_giveaway(Searcher& searcher, const rules::Game& game, const rules::Move& played,
                                      const rules::Move& preferred, std::uint64_t nodes,
                                      const std::atomic<bool>& stop) {
  if (rules_of(game.variant()).goal == rules::Goal::first_without_move || is_forced(game))
    return std::nullopt;
  const auto& pieces = game.position().pieces;
  const int lead = rules::count(pieces[game.turn()]) - rules::count(pieces[other(game.turn())]) +
                   rules::count(played.captured);

  const auto keeping_move = [&](const Findings& findings) -> std::optional<rules::Path> {
    const auto count_after = [&](const rules::Move& move) {
      return std::ranges::find(findings.lines, move, [](const Line& line) { return line.moves.front(); })
          ->score;
    };
    const int bar = count_after(played) + man_score / 2;
    if (bar > lead * man_score) return std::nullopt;
    for (const rules::Move& move : {preferred, findings.lines.front().moves.front()}) {
      if (count_after(move) > bar) return path_of(game, move);
    }
    return std::nullopt;
  };
  std::optional<rules::Path> at_once;
  std::optional<rules::Path> in_the_end;
  const Query query{.depth = counting_depth,
                    .nodes = std::min(nodes, counting_nodes),
                    .lines = static_cast<int>(game.legal().size()),
                    .weights = &counting_weights(game.variant()),
                    .on_depth = [&](const Findings& findings) {
                      in_the_end = keeping_move(findings);
                      if (findings.depth == 1) at_once = in_the_end;
                    }};
  searcher.forget(query.nodes);
  searcher.search(game, query, stop);
  if (in_the_end) return Giveaway{*in_the_end, true};
  return at_once ? std::optional{Giveaway{*at_once, false}} : std::nullopt;
}

}  // namespace crownhead::engine
