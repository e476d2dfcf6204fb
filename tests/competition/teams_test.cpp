// Team matches and micro-matches.
#include "competition/teams.hpp"

#include <chrono>

#include <gtest/gtest.h>

#include "competition/tie_breaks.hpp"
#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

TEST(Teams, PlayersMoveUpInBoardOrderAndAnEmptySeatForfeits) {
  const auto match = *seat_match({id(1), {id(11), id(12), id(13), id(14), id(15)}},
                                 {id(2), {id(21), id(22), id(23)}}, 4, {id(12)});
  EXPECT_EQ(match[0].white, id(11));
  EXPECT_EQ(match[1].white, id(22));
  EXPECT_EQ(match[1].black, id(13));
  EXPECT_EQ(match[2].game, Game{});
  EXPECT_EQ(match[3].game, (Game{Result::black, true}));
  EXPECT_EQ(refusal(seat_match({id(1), {id(11)}}, {id(2), {id(11)}}, 1)), Kind::repeated_entrant);
}

TEST(Teams, MatchPointsComeFirstAndThenBoardPoints) {
  for (const System system : {System::swiss, System::round_robin}) {
    Event event{{.system = system, .games_per_board = 3, .teams = true}, entrants(4)};
    Round round = *pair_next_round(event);
    round.boards[0].games = {{Result::white}, {Result::draw}, {Result::draw}};
    round.boards[1].games = {{Result::white}, {Result::black}, {Result::white, true}};
    event.rounds.push_back(round);
    const auto standings = *standings_of(event);
    EXPECT_EQ(standings[0].entrant, round.boards[1].white);
    EXPECT_EQ(standings[0].points, 2);
    EXPECT_EQ(standings[0].board_points, 6);
    EXPECT_EQ(standings[1].points, 2);
    EXPECT_EQ(standings[1].tie_breaks[0], 4);
  }
}

TEST(Teams, AnArenaTeamCountsItsBestPlayers) {
  Arena arena{.length = std::chrono::hours{1}, .entrants = entrants(5)};
  arena.games = {
      {id(1), id(2), {Result::draw}}, {id(3), id(4), {Result::draw}}, {id(5), id(1), {Result::white}}};
  const auto scores = *arena_team_scores(arena, {{id(1), {id(1), id(2), id(3)}}, {id(2), {id(4), id(5)}}}, 2);
  EXPECT_EQ(scores[0].team, id(2));
  EXPECT_EQ(scores[0].points, 3);
  EXPECT_EQ(scores[1].points, 2);
  EXPECT_EQ(refusal(arena_team_scores(arena, {{id(1), {id(9)}}}, 2)), Kind::unknown_entrant);
}

TEST(MicroMatch, TwoGamesWithColoursSwappedScoreAsOnePairing) {
  Event event{{.games_per_board = 2}, entrants(2)};
  event.rounds.push_back(*pair_next_round(event));
  std::vector<Game>& games = event.rounds[0].boards[0].games;
  games[0].result = Result::white;
  EXPECT_EQ(*stage_of(event), Stage::round_in_play);
  EXPECT_EQ(row_of(event, 1).points, 0);
  games[1].result = Result::white;
  EXPECT_EQ(row_of(event, 1).points, 1);
  games[1].result = Result::draw;
  EXPECT_EQ(row_of(event, 1).points, 2);
  EXPECT_EQ(row_of(event, 2).points, 0);
  EXPECT_EQ(outcome_of(new_board(id(1), id(2), 2, true)), (Game{Result::black, true}));
}

}  // namespace
}  // namespace crownhead::competition
