// What people are shown: scores in men, and the moves that a review marks.
#include "engine/analysis.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/player.hpp"
#include "rules/notation.hpp"
#include "tests/engine/games.hpp"

namespace crownhead::engine {
namespace {

using rules::Game;
using rules::Side;
using rules::Variant;

double shown_lead(const Game& game) {
  return Analyst{}.assess(game, 1, never_stop, 3000).value().verdict.score / 100.0;
}

TEST(ShownScore, IsAboutFiveForFiveMenAndOneForOne) {
  EXPECT_NEAR(shown_lead(game_from(Variant::international, "W:W31-50:B1-15")), 5, 0.6);
  EXPECT_NEAR(shown_lead(game_from(Variant::international, "W:W31-50:B1-19")), 1, 0.25);
  EXPECT_NEAR(shown_lead(game_from(Variant::international, "B:W36-50:B1-20")), -5, 0.6);
}

// New weights that fail this need a new `man_worth` in rules/variant_table.hpp.
TEST(ShownScore, CountsMenInEveryVariantWhereMenCount) {
  for (const Variant variant : rules::all_variants) {
    if (rules_of(variant).goal == rules::Goal::first_without_move) continue;
    for (const int men : {1, 3}) {
      rules::Position position = start_position(variant);
      rules::Wide& black = position.pieces[Side::black];
      for (int i = 0; i < men; ++i) black &= ~rules::bit<rules::Wide>(rules::highest(black));
      EXPECT_NEAR(shown_lead(*Game::from(variant, position)), men, 0.2 + 0.2 * men) << rules_of(variant).id;
    }
  }
}

TEST(ShownScore, IsStillAboutOneForAManLateInTheGame) {
  EXPECT_NEAR(shown_lead(game_from(Variant::international, "W:W32,33,35-39,42,43,48:B3,8,9,12-16,18")), 1,
              0.4);
}

std::vector<Mistake> marked(Game game, std::initializer_list<const char*> moves) {
  for (const char* move : moves) play(game, move);
  Review review;
  Analyst{}.review(game, review, never_stop, {}, 3000);
  return review.mistakes;
}

TEST(Giveaway, IsMarkedHoweverLopsidedTheGame) {
  // 32-27 puts a man where 21 takes it, and nothing takes back.
  for (const char* fen :
       {"W:W32,45-50:B1-16,21", "W:W32,34,35,39,40,43-50:B1,16,21", "W:W32,K45,K50,46-49:B1,16,21"}) {
    const auto mistakes = marked(game_from(Variant::international, fen), {"32-27", "21x32"});
    ASSERT_EQ(mistakes.size(), 1) << fen;
    EXPECT_EQ(mistakes[0].ply, 0);
    EXPECT_GE(mistakes[0].severity, Severity::mistake);
    EXPECT_NE(spell(Variant::international, mistakes[0].better.moves.at(0)), "32-27");
  }
}

TEST(Giveaway, IsMarkedEvenIfAnotherManCannotBeSaved) {
  const auto mistakes =
      marked(game_from(Variant::russian, "W:We3,f2,g1,g3:Ba7,b8,d6,d8,e7,f8,Kg5"), {"g3-h4"});
  EXPECT_EQ(mistakes.size(), 1);
}

TEST(Giveaway, IsNeitherAnExchangeNorAShotNorTheAimOfAntidraughts) {
  EXPECT_TRUE(marked(Game{Variant::international}, {"32-28", "19-23", "28x19", "14x23"}).empty());
  EXPECT_TRUE(
      marked(game_from(Variant::international, "W:W28,33,35,39,48:B4,7,15,17,19"), {"28-23"}).empty());
  EXPECT_TRUE(marked(game_from(Variant::antidraughts, "W:W33:B22"), {"33-28"}).empty());
}

TEST(DrawnMoves, OfTheseEveryCarefulLevelPlaysOneThatHoldsPastTheLimit) {
  Game game = game_from(Variant::international, "W:WK6,K15,K47:BK46");
  for (const char* move : {"47-42", "46-23", "42-48", "23-5", "6-22", "5-23", "22-6", "23-5", "6-39"})
    play(game, move);
  ASSERT_EQ(game.draw_in().value().plies, 1);
  Player player;
  for (int level = 5; level <= highest_level; ++level) {
    for (std::uint64_t seed = 0; seed < (level < 9 ? 8 : 1); ++seed) {
      Game on = game;
      play(on, player.choose(game, {level, seed}, never_stop));
      EXPECT_EQ(on.outcome().value().result, rules::Result::draw);
      EXPECT_EQ(on.legal().at(0).move.captured, 0) << "level " << level << " gave its king away";
      if (level == highest_level) {
        EXPECT_FALSE(
            Analyst{}.assess(*Game::from(on.variant(), on.position()), 1, never_stop, 5000)->verdict.win_in);
      }
    }
  }
}

}  // namespace
}  // namespace crownhead::engine
