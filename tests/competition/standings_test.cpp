// Standings and tie-breaks, and the worked events in tests/data/standings_cases.json.
#include <fstream>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "competition/tie_breaks.hpp"
#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

using nlohmann::json;

Round read_round(const json& one) {
  const std::map<std::string, Result> results{
      {"white", Result::white}, {"black", Result::black}, {"draw", Result::draw}, {"none", Result::none}};
  Round round;
  for (const json& board : one["boards"]) {
    round.boards.push_back(board_of(board[0], board[1], results.at(board[2].get<std::string>()), board[3]));
  }
  if (one.contains("bye") && !one["bye"].is_null()) round.byes.push_back(id(one["bye"]));
  for (const int seed : one.value("absent", json::array())) round.absent.push_back(id(seed));
  return round;
}

TEST(Standings, TheWorkedEventsComeOutRight) {
  const std::map<std::string, System> systems{
      {"swiss", System::swiss}, {"round_robin", System::round_robin}, {"keizer", System::keizer}};
  const json cases = json::parse(std::ifstream{CROWNHEAD_TEST_DATA "/standings_cases.json"});
  ASSERT_FALSE(cases.empty());
  for (const json& one : cases) {
    SCOPED_TRACE(one["name"].get<std::string>());
    Event event = event_of(systems.at(one["system"].get<std::string>()), one["players"]);
    if (one.contains("top_value")) event.settings.keizer.top_value = one["top_value"].get<int>();
    auto& tie_breaks = event.settings.tie_breaks.emplace();
    for (const json& name : one.value("tie_breaks", json::array())) {
      tie_breaks.push_back(find_tie_break(name.get<std::string>()).value());
    }
    for (const json& round : one["rounds"]) {
      if (event.settings.system == System::round_robin) {
        EXPECT_EQ(text_of(*pair_next_round(event)), text_of(read_round(round)));
      }
      event.rounds.push_back(read_round(round));
    }
    const auto standings = *standings_of(event);
    ASSERT_EQ(standings.size(), one["standings"].size());
    for (std::size_t place = 0; place < standings.size(); ++place) {
      const json& expected = one["standings"][place];
      EXPECT_EQ(standings[place].seed, expected["seed"].get<int>());
      EXPECT_EQ(standings[place].rank, expected.value("rank", static_cast<int>(place) + 1));
      EXPECT_NEAR(standings[place].points, expected["points"].get<double>(), 0.005);
      for (std::size_t at = 0; at < tie_breaks.size(); ++at) {
        EXPECT_EQ(standings[place].tie_breaks[at],
                  expected["tie_breaks"][std::string{id_of(tie_breaks[at])}].get<double>());
      }
    }
  }
}

TEST(Standings, SeedsGoByRatingAndThenByEntryAndLevelPlayersShareARank) {
  const Event event{{}, {{id(4)}, {id(2), 1500}, {id(3), 1500}, {id(1), 1600}}};
  for (int seed = 1; seed <= 4; ++seed) {
    EXPECT_EQ(row_of(event, seed).seed, seed);
    EXPECT_EQ(row_of(event, seed).rank, 1);
  }
}

TEST(Standings, EachScoringHasItsPointsAndACorrectionCountsAtOnce) {
  Event event{{.scoring = Scoring::one_half_zero}, entrants(3), {{{board_of(1, 2, Result::draw)}, {id(3)}}}};
  EXPECT_EQ(row_of(event, 1).points, 0.5);
  EXPECT_EQ(row_of(event, 3).points, 1);
  event.settings.scoring = Scoring::three_one_zero;
  EXPECT_EQ(row_of(event, 1).points, 1);
  event.rounds[0].boards[0].games[0].result = Result::white;
  EXPECT_EQ(row_of(event, 1).points, 3);
}

TEST(Standings, MutualCountsOnlyIfAllWhoAreLevelHaveMet) {
  Event event{{.tie_breaks = std::vector{TieBreak::mutual}}, entrants(4)};
  event.rounds = {{{board_of(1, 2, Result::black)}}, {{board_of(1, 4, Result::white)}}};
  EXPECT_EQ(row_of(event, 2).tie_breaks[0], 2);
  EXPECT_EQ(row_of(event, 1).rank, 2);
  event.rounds[0].byes = {id(3)};
  EXPECT_EQ(row_of(event, 2).tie_breaks[0], 0);
  EXPECT_EQ(row_of(event, 1).rank, 1);
}

TEST(Standings, OnlyPlayedGamesCountForRatings) {
  Event event{{.tie_breaks = std::vector{TieBreak::opponents_rating, TieBreak::solkoff}}, entrants(4)};
  event.rounds = {{{board_of(1, 2, Result::white)}},
                  {{board_of(3, 1, Result::draw)}},
                  {{board_of(1, 4, Result::white, true)}}};
  EXPECT_EQ(row_of(event, 1).tie_breaks, (std::vector<double>{1975, 1}));
  EXPECT_EQ(row_of(event, 1).performance, 1975 + 191);
  EXPECT_EQ(row_of(event, 2).performance, 1990 - 800);
  EXPECT_EQ(row_of(event, 4).performance, std::nullopt);
  event.settings.unplayed = Unplayed::own_points;
  EXPECT_EQ(row_of(event, 1).tie_breaks[1], 6);
}

TEST(Standings, EachSystemHasItsOwnTieBreaks) {
  using enum TieBreak;
  EXPECT_EQ(tie_breaks_of({}), (std::vector{solkoff_median, solkoff, sonneborn_berger}));
  EXPECT_EQ(tie_breaks_of({.system = System::round_robin}), (std::vector{wins, mutual, sonneborn_berger}));
  EXPECT_FALSE(find_tie_break("luck"));
}

}  // namespace
}  // namespace crownhead::competition
