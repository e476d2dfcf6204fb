// The search keeps to the revision of the rules that its game began with.
#include <random>

#include <gtest/gtest.h>

#include "engine/eval/weights.hpp"
#include "engine/search/node.hpp"

namespace crownhead::engine {
namespace {

using rules::Revision;

TEST(Revisions, ALineFromAPositionWithoutKingsCountsTowardsDrawsAsItsGameDoes) {
  constexpr auto brazilian = rules::Variant::brazilian;
  const Evaluator<brazilian> evaluator{built_in_weights(brazilian)};
  for (const Revision revision : {Revision::first, Revision::second}) {
    std::mt19937 random{1};
    int compared = 0;
    for (int round = 0; round < 100; ++round) {
      auto game =
          *rules::Game::from(brazilian, start_position(brazilian), rules::default_work_limit, revision);
      for (Node<brazilian> node{game, evaluator}; !game.outcome();) {
        const rules::Path path = game.legal()[random() % game.legal().size()];
        ASSERT_FALSE(game.play(path));
        node = {node, path.move.as<Node<brazilian>::Bits>(), evaluator};
        const auto limit = game.draw_in();
        if (!limit || game.outcome()) continue;
        ASSERT_EQ(node.plies_to_draw(), limit->plies);
        ++compared;
      }
    }
    EXPECT_GT(compared, 100);
  }
}

}  // namespace
}  // namespace crownhead::engine
