#include "engine/match/match.hpp"

#include <set>
#include <thread>

#include <gmock/gmock.h>

#include "engine/match/link.hpp"
#include "rules/notation.hpp"
#include "tests/engine/games.hpp"

namespace crownhead::engine {
namespace {

using rules::Side;
using rules::Variant;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;
using namespace std::chrono_literals;

struct Played {
  Standing standing;
  std::vector<MatchGame> games;
  std::vector<std::string> forfeits;
};

Played match(const std::string& a, const std::string& b, const MatchPlan& plan) {
  Played played;
  played.standing = play_match(plan, **make_contestant(a, plan.terms), **make_contestant(b, plan.terms),
                               [&](const MatchGame& game, const Standing&) {
                                 played.games.push_back(game);
                                 if (game.forfeit) played.forfeits.push_back(*game.forfeit);
                               });
  return played;
}

MatchPlan from_the_start(int games, rules::Millis grace = 60s) {
  return {.terms = {.move_time = 1ms, .grace = grace}, .games = games, .opening_plies = 0};
}

/// A Hub engine that runs `on_go` when it is asked to move.
std::string hub_script(const std::string& on_go) {
  return "hub:while read word rest; do case $word in hub) echo 'id name=Script version=1'; echo wait;; "
         "init) echo ready;; ping) echo pong;; go) " +
         on_go + ";; esac; done";
}

TEST(Tally, GivesEloWithItsInterval) {
  const Elo elo = Tally{300, 150, 50}.elo();
  EXPECT_NEAR(elo.estimate, 190.8, 0.1);
  EXPECT_NEAR(elo.low, 164.6, 0.5);
  EXPECT_NEAR(elo.high, 219.3, 0.5);
  EXPECT_DOUBLE_EQ((Tally{50, 150, 300}.elo().low), -elo.high);
}

TEST(Tally, StaysFiniteAndUnsureAfterAFewEqualResults) {
  for (const Tally& tally : {Tally{4, 0, 0}, Tally{0, 4, 0}, Tally{0, 0, 4}, Tally{}}) {
    const Elo elo = tally.elo();
    EXPECT_TRUE(std::isfinite(elo.low) && std::isfinite(elo.high));
    EXPECT_LT(elo.low + 50, elo.estimate);
    EXPECT_GT(elo.high - 50, elo.estimate);
  }
}

TEST(Match, PlaysEachOpeningWithBothColours) {
  const Played played = match("level:4", "random", {.terms = {.variant = Variant::english}, .games = 6});
  std::set<std::string> openings;
  for (std::size_t i = 0; i < 6; i += 2) {
    EXPECT_EQ(played.games[i].game.position_at(6), played.games[i + 1].game.position_at(6));
    EXPECT_EQ(played.games[i].names[Side::white], "Crownhead level 4");
    EXPECT_EQ(played.games[i + 1].names[Side::white], "Random");
    openings.insert(write_fen(Variant::english, played.games[i].game.position_at(6)));
  }
  EXPECT_EQ(openings.size(), 3);
  EXPECT_EQ(played.standing.tally.a_wins, 6);
}

TEST(Match, CallsOnlyALevelEndingWithKingsDrawn) {
  const Played played =
      match("random", "random", {.terms = {.variant = Variant::english}, .games = 30, .draw_after = 6});
  int called = 0;
  for (const MatchGame& one : played.games) {
    if (one.game.outcome()) continue;
    ++called;
    const rules::Position& last = one.game.position();
    EXPECT_EQ(one.result, rules::Result::draw);
    EXPECT_TRUE(last.kings_of(Side::white) != 0 && last.kings_of(Side::black) != 0);
    EXPECT_NEAR(rules::count(last.pieces[Side::white]), rules::count(last.pieces[Side::black]), 1);
  }
  EXPECT_GT(called, 0);
  EXPECT_LT(called, 30);
}

TEST(Match, RefusesAPlayerThatItDoesNotKnow) {
  for (const char* text :
       {"", "level:0", "level:11", "level:1x", "hub:", "dxp:host", "dxp:host:0", "dxp-listen:70000"}) {
    EXPECT_THAT(make_contestant(text, Terms{}).error(), HasSubstr("is no player")) << text;
  }
  EXPECT_THAT(make_contestant("dxp-listen:0", {.variant = Variant::english}).error(),
              HasSubstr("only international"));
}

TEST(HubOpponent, LosesEachGameInWhichItPlaysAnIllegalMoveDiesOrFloods) {
  for (const auto& [on_go, fault] :
       {std::pair{"echo done move=1-50", "played the illegal move"}, std::pair{"exit", "has exited."},
        std::pair{"cat /dev/zero", "sent a message of more"}}) {
    const Played played = match("random", hub_script(on_go), from_the_start(2));
    EXPECT_EQ(played.standing.tally.a_wins, 2);
    EXPECT_THAT(played.forfeits, Each(StartsWith(std::string{"B (Script 1) "} + fault)));
  }
}

TEST(HubOpponent, LosesWhenItHangsEvenIfItKeepsTalking) {
  const Played played =
      match(hub_script("while :; do echo info; sleep 0.1; done"), "random", from_the_start(1, 2s));
  EXPECT_THAT(played.forfeits, ElementsAre("A (Script 1) did not answer in time."));
}

TEST(HubOpponent, EndsTheMatchIfItCannotStartOrLacksTheVariant) {
  EXPECT_EQ(match("random", "hub:exit 1", from_the_start(2)).standing.broken_off, "B (exit 1) has exited.");
  EXPECT_THAT(
      match("random", hub_script(":"), {.terms = {.variant = Variant::frisian}}).standing.broken_off.value(),
      EndsWith("does not offer the variant frisian."));
}

TEST(HubOpponent, MaySpeakTheEarlyHub) {
  const Played played = match(
      "hub:while read word rest; do case $word in hub) echo name Old 2.0; echo wait;; init) echo ready;; "
      "ping) echo pong;; time) ms=$rest;; go) [ $ms = 1 ] && echo move 32-28 19-23 || exit;; esac; done",
      "random", from_the_start(1));
  EXPECT_EQ(spell(Variant::international, played.games.at(0).game.path_at(0)), "32-28");
  EXPECT_THAT(played.forfeits, ElementsAre(StartsWith("A (Old 2.0) played the illegal move")));
}

const std::string accepted = "A" + std::string{"Follower"} + std::string(24, ' ') + "0";

/// Answers each message with the next list of `replies`, and then hangs up. Gives what it heard.
std::vector<std::string> follow(Link link, const std::vector<std::vector<std::string>>& replies) {
  const Deadline deadline = Deadline::clock::now() + 120s;
  std::vector<std::string> heard;
  for (const auto& messages : replies) {
    const auto message = link.receive('\0', deadline);
    if (!message) break;
    heard.push_back(*message);
    for (const std::string& reply : messages) link.send(reply + '\0', deadline);
  }
  return heard;
}

struct DxpOpponent : testing::Test {
  Played against(const std::vector<std::vector<std::string>>& replies, int games = 1) {
    auto listener = Listener::on(0);
    const std::jthread follower{
        [&] { heard = follow(std::move(*listener->accept(Deadline::clock::now() + 120s)), replies); }};
    return match("dxp:127.0.0.1:" + std::to_string(listener->port()), "level:3", from_the_start(games));
  }

  std::vector<std::string> heard;
};

TEST_F(DxpOpponent, IsAskedForAGameHearsTheMovesAndMayResign) {
  const Played played = against({{"CGood luck", accepted, "M0000322800"}, {"B001W"}, {"E10"}, {}});
  const rules::Move reply = played.games.at(0).game.path_at(1).move;
  EXPECT_THAT(heard, ElementsAre("R01Crownhead                       W001000BW"
                                 "zzzzzzzzzzzzzzzzzzzzeeeeeeeeeewwwwwwwwwwwwwwwwwwww",
                                 "M0000" + std::to_string(square_number(Variant::international, reply.from)) +
                                     std::to_string(square_number(Variant::international, reply.to)) + "00",
                                 "K1", "E00"));
  EXPECT_THAT(played.forfeits, ElementsAre("A (Follower) resigned."));
}

TEST_F(DxpOpponent, PlaysOnAfterClaimingADrawThatTheRulesDoNotGive) {
  const Played played = against({{accepted, "M0000312600"}, {"E20"}, {}, {accepted, "M0000363100"}, {}});
  EXPECT_THAT(heard.at(3), StartsWith("R01"));
  EXPECT_EQ(played.games.at(0).game.ply(), 4);
  EXPECT_THAT(played.forfeits, ElementsAre("A (Follower) closed the connection."));
}

TEST_F(DxpOpponent, LosesByAnIllegalMoveAndIsToldSo) {
  EXPECT_THAT(against({{accepted, "M000032230128"}, {"E00"}}).forfeits, ElementsAre(HasSubstr("32x23x28")));
  EXPECT_EQ(heard.at(1), "E30");
}

TEST_F(DxpOpponent, MayConnectToTheMatch) {
  std::jthread follower;
  MatchPlan plan = from_the_start(1);
  plan.terms.tell = [&](const std::string& sentence) {
    const int port = std::stoi(sentence.substr(sentence.rfind(':') + 1));
    follower = std::jthread{[port] {
      follow(std::move(*Link::to_address("127.0.0.1", port, Deadline::clock::now() + 120s)),
             {{accepted, "E10"}, {}});
    }};
  };
  EXPECT_THAT(match("random", "dxp-listen:0", plan).forfeits, ElementsAre("B (Follower) resigned."));
}

TEST(Sprt, IsWrongAboutOneTimeInTwentyAtEitherLead) {
  const Sprt sprt{0, 35};
  Random random{1};
  const auto passes_of_200 = [&](int wins_in_100) {
    int passes = 0;
    for (int trial = 0; trial < 200; ++trial) {
      Tally tally;
      while (sprt.finding(tally) == Sprt::Finding::open) {
        const int lot = random.below(100);
        ++(lot < wins_in_100 ? tally.a_wins : lot < 50 ? tally.b_wins : tally.draws);
      }
      passes += sprt.finding(tally) == Sprt::Finding::passed ? 1 : 0;
    }
    return passes;
  };
  // 55% of the points are 35 Elo.
  EXPECT_NEAR(passes_of_200(25), 10, 9);
  EXPECT_NEAR(passes_of_200(30), 190, 9);
}

TEST(Sprt, EndsAMatchAfterAPairOfGames) {
  const MatchPlan plan{.terms = {.variant = Variant::english}, .games = 1000, .sprt = Sprt{0, 100}};
  for (const bool stronger : {true, false}) {
    const Tally tally =
        (stronger ? match("level:4", "random", plan) : match("random", "level:4", plan)).standing.tally;
    EXPECT_EQ(plan.sprt->finding(tally), stronger ? Sprt::Finding::passed : Sprt::Finding::failed);
    EXPECT_LT(tally.games(), 30);
    EXPECT_EQ(tally.games() % 2, 0);
  }
}

}  // namespace
}  // namespace crownhead::engine
