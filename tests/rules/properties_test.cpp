// Seeded properties of random positions and games, in every variant.
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "rules/fen.hpp"
#include "rules/game.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/perft.hpp"
#include "tests/rules/plain_generator.hpp"

namespace crownhead::rules {
namespace {

int pick(int below) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, below)); }

/// A position with a few pieces for the side to move, many to take, and kings on both sides.
Position any_position(Variant variant) {
  const VariantRules& rules = rules_of(variant);
  Position position{.turn = pick(2) == 0 ? Side::white : Side::black};
  const int kings_in_four = variant == Variant::breakthrough || !rules.has_kings ? 0 : pick(5);
  for (const Side side : both_sides) {
    for (int left =
             1 + pick(side == position.turn ? std::min(6, rules.pieces_a_side()) : rules.pieces_a_side());
         left > 0; --left) {
      const Square square = *numbered_square(variant, 1 + pick(rules.board.square_count()));
      const bool king = pick(4) < kings_in_four;
      if (has(position.occupied(), square) || (!king && has(rules.far_row(side), square))) continue;
      position.pieces[side] |= bit(square);
      if (king) position.kings |= bit(square);
    }
  }
  return position;
}

class Property : public testing::TestWithParam<Variant> {
 protected:
  template <class Body>
  void holds(int cases, Body body) {
    rc::detail::TestParams parameters;
    parameters.seed = 20261225;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter quiet;
    const auto result = rc::detail::checkTestable(body, rc::detail::TestMetadata{}, parameters, quiet);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
  }
};

TEST_P(Property, TheFastGeneratorAgreesWithThePlainOne) {
  holds(1000, [variant = GetParam()] {
    const Position position = any_position(variant);
    RC_LOG() << write_fen(variant, position);
    std::vector<Path> paths;
    RC_PRE(list_paths(variant, position, paths, 5000));
    std::multiset<std::string> fast;
    for (const Path& path : paths) fast.insert(describe_path(variant, path));
    RC_ASSERT(fast == plain_paths(variant, position));
    RC_ASSERT(*perft(variant, position, 1) == one_path_for_each_move(paths).size());
  });
}

TEST_P(Property, CountingTheRepliesAgreesWithListingThem) {
  holds(100, [variant = GetParam()] {
    const Position position = any_position(variant);
    RC_LOG() << write_fen(variant, position);
    std::vector<Path> paths;
    RC_PRE(list_paths(variant, position, paths, 1000));
    std::uint64_t listed = 0;
    for (const Path& path : one_path_for_each_move(paths)) {
      RC_PRE(list_paths(variant, after(rules_of(variant), position, path.move), paths, 1000));
      listed += one_path_for_each_move(paths).size();
    }
    RC_ASSERT(*perft(variant, position, 2) == listed);
  });
}

TEST_P(Property, AFenReadsBack) {
  holds(100, [variant = GetParam()] {
    const Position position = any_position(variant);
    RC_PRE(position.occupied() != 0);
    RC_LOG() << write_fen(variant, position);
    RC_ASSERT(*read_setup(variant, write_fen(variant, position)) == position);
  });
}

TEST_P(Property, EveryLegalPathReadsBackFromItsSpelling) {
  holds(100, [variant = GetParam()] {
    const auto game = Game::from(variant, any_position(variant), 2000);
    RC_PRE(static_cast<bool>(game));
    for (const Path& path : game->legal()) {
      RC_ASSERT(describe_path(variant, *game->find(spell(variant, path))) == describe_path(variant, path));
    }
  });
}

TEST_P(Property, APlayedMoveKeepsThePositionValidAndCanBeTakenBack) {
  holds(10, [variant = GetParam()] {
    const Wide squares = rules_of(variant).board.squares();
    Game game{variant};
    while (!game.outcome()) {
      const Position before = game.position();
      const Path path = game.legal()[pick(static_cast<int>(game.legal().size()))];
      RC_ASSERT(!game.play(path).has_value());
      const Position now = game.position();
      const bool valid = (now.pieces[Side::white] & now.pieces[Side::black]) == 0 &&
                         (now.kings & ~now.occupied()) == 0 && (now.occupied() & ~squares) == 0 &&
                         !find_uncrowned_man(variant, now);
      RC_ASSERT(valid);
      RC_ASSERT(count(now.pieces[before.turn]) == count(before.pieces[before.turn]));
      RC_ASSERT(count(now.pieces[now.turn]) == count(before.pieces[now.turn]) - count(path.move.captured));
    }
    const Game whole = game;
    game.take_back_to(pick(whole.ply()));
    RC_ASSERT(!game.outcome().has_value());
    while (game.ply() < whole.ply()) RC_ASSERT(!game.play(whole.path_at(game.ply())).has_value());
    RC_ASSERT(game.outcome() == whole.outcome());
  });
}

INSTANTIATE_TEST_SUITE_P(In, Property, testing::ValuesIn(all_variants),
                         [](const auto& test) { return std::string{rules_of(test.param).id}; });

}  // namespace
}  // namespace crownhead::rules
