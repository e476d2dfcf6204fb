// The cases in tests/data/rules: perft counts, lists of legal moves, and endings.
#include <fstream>
#include <set>
#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "rules/fen.hpp"
#include "rules/game.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/perft.hpp"

namespace crownhead::rules {
namespace {

using nlohmann::json;

/// Calls `check` with each case of a kind, its variant and its position.
template <class Check>
void each_case(const std::string& kind, const Check& check) {
  json cases = json::parse(std::ifstream{CROWNHEAD_TEST_DATA "/rules/" + kind + ".json"});
  const json more = json::parse(std::ifstream{CROWNHEAD_TEST_DATA "/rules/" + kind + "-more.json"});
  cases.insert(cases.end(), more.begin(), more.end());
  std::set<Variant> seen;
  for (const json& one : cases) {
    SCOPED_TRACE(one["variant"].get<std::string>() + " " + one["name"].get<std::string>());
    const Variant variant = find_variant(one["variant"].get<std::string>()).value();
    const auto position = read_fen(variant, one["fen"].get<std::string>(), most_pieces_a_side);
    ASSERT_TRUE(position) << position.error().message;
    check(one, variant, *position);
    seen.insert(variant);
  }
  EXPECT_EQ(seen.size(), all_variants.size());
}

TEST(Fixtures, PerftCountsHoldUpToAFewHundredThousandLeaves) {
  each_case("perft", [](const json& one, Variant variant, const Position& position) {
    int depth = 0;
    for (const std::uint64_t leaves : one["nodes"]) {
      if (leaves > 400'000) break;
      ++depth;
      EXPECT_EQ(*perft(variant, position, depth), leaves) << "depth " << depth;
    }
  });
}

TEST(Fixtures, EachVariantStartsFromItsListedPosition) {
  std::set<Variant> seen;
  each_case("perft", [&](const json& one, Variant variant, const Position& position) {
    if (one["name"] != "start") return;
    seen.insert(variant);
    EXPECT_EQ(write_fen(variant, start_position(variant)), one["fen"].get<std::string>());
    EXPECT_EQ(count(position.pieces[Side::black]), rules_of(variant).pieces_a_side());
  });
  EXPECT_EQ(seen.size(), all_variants.size());
}

TEST(Fixtures, EveryPositionHasExactlyItsListedMoves) {
  each_case("moves", [](const json& one, Variant variant, const Position& position) {
    const auto describe = [](const std::string& from, const std::string& to,
                             const std::set<std::string>& captures,
                             bool promotes) { return json{from, to, captures, promotes}.dump(); };
    std::multiset<std::string> expected;
    for (const json& move : one["legal"]) {
      expected.insert(describe(move["from"], move["to"], move["captures"], move["promotes"]));
    }
    const auto game = Game::from(variant, position);
    std::multiset<std::string> found;
    for (const Path& path : one_path_for_each_move(game->legal())) {
      std::set<std::string> captures;
      for (const Square square : captures_in_order(variant, path))
        captures.emplace(square_name(variant, square));
      found.insert(describe(std::string{square_name(variant, path.move.from)},
                            std::string{square_name(variant, path.move.to)}, captures, path.move.promotes));
    }
    EXPECT_EQ(found, expected);
  });
}

TEST(Fixtures, GamesEndOnTheirLastMoveAndNoSooner) {
  each_case("endings", [](const json& one, Variant variant, const Position& position) {
    Game game = *Game::from(variant, position);
    std::istringstream moves{one["moves"].get<std::string>()};
    for (std::string move; moves >> move;) {
      ASSERT_FALSE(game.outcome()) << "over at ply " << game.ply();
      const auto fault = game.play(move);
      ASSERT_FALSE(fault) << move << ": " << fault->message;
    }
    const auto& outcome = game.outcome();
    EXPECT_EQ(outcome ? json(name_of(outcome->result)) : json(), one["result"]);
    EXPECT_EQ(outcome ? json(name_of(outcome->reason)) : json(), one["reason"]);
  });
}

}  // namespace
}  // namespace crownhead::rules
