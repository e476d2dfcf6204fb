// The search, the evaluation under it, and the analysis on top of it.
#include "engine/search/search.hpp"

#include <gtest/gtest.h>

#include "engine/analysis.hpp"
#include "engine/eval/evaluation.hpp"
#include "engine/search/bench.hpp"
#include "rules/notation.hpp"
#include "tests/engine/games.hpp"

namespace crownhead::engine {
namespace {

using rules::Game;
using rules::Side;
using rules::Variant;

Findings search(const Game& game, const Query& query) {
  return Searcher{1 << 18}.search(game, query, never_stop);
}
int score_of(const Game& game, int depth) { return search(game, {.depth = depth}).lines.front().score; }

Game after(std::initializer_list<const char*> moves, Game game = Game{Variant::international}) {
  for (const char* move : moves) play(game, move);
  return game;
}

std::string spelled(const std::vector<rules::Path>& paths, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i)
    text += (i > 0 ? " " : "") + spell(Variant::international, paths.at(i));
  return text;
}

template <Variant V>
void check_evaluation_along_a_game() {
  using Bits = typename rules::Generator<V>::Bits;
  const Evaluator<V> evaluator{built_in_weights(V)};
  const Game game = random_game(V, 300, 5);
  Views views = evaluator.views_of(game.position_at(0).as<Bits>());
  for (int ply = 0; ply < game.ply(); ++ply) {
    const auto position = game.position_at(ply).as<Bits>();
    rules::BasicPosition<Bits> swapped{.turn = other(position.turn)};
    for (const rules::Square square : rules::SquaresOf{position.occupied()}) {
      const Bits there = rules::bit<Bits>(turned(rules_of(V).board, square));
      swapped.pieces[rules::has(position.pieces[Side::white], square) ? Side::black : Side::white] |= there;
      if (rules::has(position.kings, square)) swapped.kings |= there;
    }
    ASSERT_EQ(evaluator.evaluate(position, views), evaluator.evaluate(swapped, evaluator.views_of(swapped)))
        << write_fen(V, game.position_at(ply));
    evaluator.follow(position, views, game.path_at(ply).move.as<Bits>(), views);
  }
}

TEST(Evaluation, FollowsTheMovesAndIsTheSameForBothColours) {
  check_evaluation_along_a_game<Variant::international>();
  check_evaluation_along_a_game<Variant::english>();
  check_evaluation_along_a_game<Variant::canadian>();
  check_evaluation_along_a_game<Variant::turkish>();
  check_evaluation_along_a_game<Variant::dameo>();
  check_evaluation_along_a_game<Variant::spantsiretti>();
}

TEST(Search, CountsThePliesToAWin) {
  EXPECT_EQ(score_of(game_from(Variant::international, "W:W28:B23"), 4), win_score - 1);
  EXPECT_EQ(score_of(game_from(Variant::antidraughts, "W:W33:B22"), 4), win_score - 2);
  EXPECT_EQ(score_of(game_from(Variant::breakthrough, "W:W11:B30"), 6), win_score - 3);
  EXPECT_EQ(score_of(game_from(Variant::breakthrough, "B:W11:B30"), 6), 4 - win_score);
}

TEST(Search, SeesADrawByAMoveLimitInEveryLine) {
  EXPECT_EQ(score_of(game_from(Variant::frisian, "W:WK47:BK5"), 8), 0);
  EXPECT_EQ(score_of(game_from(Variant::turkish, "W:WKa1:Bh7"), 2), 0);
}

TEST(Search, StillPlaysToWinOncePeopleHavePlayedOnPastADraw) {
  Game game = game_from(Variant::english, "W:WK29,K30,K31:BK4");
  for (int i = 0; i < 21; ++i) game = after({"29-25", "4-8", "25-29", "8-4"}, game);
  ASSERT_TRUE(game.outcome());
  EXPECT_GT(score_of(game, 4), man_score);
}

TEST(Search, RepeatsWhenLostAndAvoidsRepeatingWhenWinning) {
  const Game start = game_from(Variant::english, "W:WK29,K30,K31:BK4");
  const Game lost = after({"29-25", "4-8", "25-29"}, start);
  EXPECT_EQ(score_of(lost, 4), 0);
  const Game winning = after({"8-4"}, lost);
  const Findings findings = search(winning, {.depth = 4});
  EXPECT_GT(findings.lines.front().score, man_score);
  EXPECT_NE(spell(Variant::english, path_of(winning, findings.lines.front().moves.front())), "29-25");
}

TEST(Search, GivesSortedLegalLinesWithinItsNodesInEveryVariant) {
  for (const Variant variant : rules::all_variants) {
    for (const int plies : {9, 40, 90}) {
      const Game game = random_game(variant, plies, 11);
      const Findings findings = search(game, {.nodes = 2000, .lines = 3});
      EXPECT_LE(findings.nodes, findings.depth > 1 ? 2200 : 20'200);
      for (std::size_t i = 0; i < std::min<std::size_t>(findings.lines.size(), 3); ++i) {
        EXPECT_LE(findings.lines[i].score, findings.lines[0].score);
        Game rest = game;
        for (const rules::Move& move : findings.lines[i].moves)
          ASSERT_NO_THROW(play(rest, path_of(rest, move)));
      }
    }
  }
}

TEST(Search, EndsSoonAfterItIsStopped) {
  std::atomic<bool> stop{false};
  const Query query{.on_depth = [&](const Findings& findings) { stop = findings.depth == 3; }};
  EXPECT_EQ(Searcher{1 << 18}.search(Game{Variant::international}, query, stop).depth, 3);
}

TEST(Search, LooksAtTheMovesEvenIfItsTimeHasAlreadyRunOut) {
  EXPECT_GE(search(Game{Variant::international}, {.most_time = rules::Millis{0}}).depth, 2);
}

// A change to the search or the weights changes this number. A compiler, processor or build type must not.
TEST(Bench, CountsTheSameNodesEverywhere) {
  std::uint64_t nodes = 0;
  for (const Variant variant : rules::all_variants) {
    nodes += bench(variant, 3).nodes;
    if (variant == Variant::breakthrough) {
      EXPECT_EQ(nodes, 34'694);
    }
  }
  EXPECT_EQ(nodes, 99'865);
}

TEST(Analysis, ShowsTheBestLinesFromWhitesSide) {
  const auto assessment = Analyst{}.assess(after({"32-28", "18-23", "37-32"}), 3, never_stop, 20'000).value();
  ASSERT_EQ(assessment.lines.size(), 3);
  EXPECT_EQ(spelled(assessment.lines[0].moves, 3), "23-29 34x23 17-22");
  EXPECT_LT(assessment.verdict.score, -50);
  EXPECT_LT(assessment.verdict.points, 0.3);
  EXPECT_LT(assessment.lines[0].verdict.score, assessment.lines[1].verdict.score);
  EXPECT_LE(assessment.lines[1].verdict.score, assessment.lines[2].verdict.score);
}

TEST(Analysis, KnowsAForcedWinAndAFinishedGame) {
  Analyst analyst;
  const Game game = game_from(Variant::international, "B:W28:B23");
  EXPECT_EQ(spell(game.variant(), analyst.hint(game, never_stop).value()), "23x32");
  EXPECT_EQ(analyst.assess(game, 1, never_stop, 1000)->verdict.win_in, 1);

  const Game over = after({"23x32"}, game);
  EXPECT_FALSE(analyst.hint(over, never_stop));
  const Assessment last = analyst.assess(over, 1, never_stop).value();
  EXPECT_EQ(last.verdict.points, 0);
  EXPECT_TRUE(last.lines.empty());
}

TEST(Analysis, GivesNothingOnceStopped) {
  const std::atomic<bool> stop{true};
  EXPECT_FALSE(Analyst{}.hint(Game{Variant::english}, stop));
  EXPECT_FALSE(Analyst{}.assess(Game{Variant::english}, 2, stop));
}

TEST(Review, MarksTheBlunderAndTheShotThatWasMissed) {
  Review review;
  ASSERT_TRUE(Analyst{}.review(after({"32-28", "18-23", "37-32", "12-18"}), review, never_stop, {}, 10'000));
  EXPECT_EQ(review.verdicts.size(), 5);
  ASSERT_EQ(review.mistakes.size(), 2);

  EXPECT_EQ(review.mistakes[0].ply, 2);
  EXPECT_EQ(review.mistakes[0].severity, Severity::blunder);
  EXPECT_FALSE(review.mistakes[0].missed_shot);
  EXPECT_EQ(spelled(review.mistakes[0].reply, 1), "23-29");

  EXPECT_EQ(review.mistakes[1].ply, 3);
  EXPECT_TRUE(review.mistakes[1].missed_shot);
  EXPECT_EQ(spelled(review.mistakes[1].better.moves, 3), "23-29 34x23 17-22");
}

TEST(Review, GoesOnWhereItWasStoppedAndEndsTheSame) {
  const Game game = random_game(Variant::russian, 16, 2);
  Review whole;
  ASSERT_TRUE(Analyst{}.review(game, whole, never_stop, {}, 1000));

  Review pieced;
  std::atomic<bool> stop{false};
  ASSERT_FALSE(Analyst{}.review(game, pieced, stop, [&](int done, int) { stop = done == 7; }, 1000));
  std::vector<int> left;
  ASSERT_TRUE(Analyst{}.review(
      game, pieced, never_stop, [&](int done, int total) { left.push_back(total - done); }, 1000));

  EXPECT_EQ(left, (std::vector{9, 8, 7, 6, 5, 4, 3, 2, 1, 0}));
  EXPECT_TRUE(std::ranges::equal(whole.verdicts, pieced.verdicts, {}, &Verdict::score, &Verdict::score));
  EXPECT_TRUE(std::ranges::equal(whole.mistakes, pieced.mistakes, {}, &Mistake::ply, &Mistake::ply));
  EXPECT_FALSE(whole.mistakes.empty());
}

}  // namespace
}  // namespace crownhead::engine
