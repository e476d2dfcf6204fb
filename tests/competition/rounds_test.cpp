// What holds from round to round, and what is refused.

#include <gtest/gtest.h>

#include "competition/validity.hpp"
#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

TEST(Rounds, AnEventEndsOnlyWhenItsLastBoardHasAResult) {
  Event event{{.rounds = 1}, entrants(2)};
  event.rounds.push_back(*pair_next_round(event));
  EXPECT_EQ(refusal(pair_next_round(event)), Kind::round_in_play);
  event.rounds[0].boards[0].games[0] = {Result::none, true};
  EXPECT_EQ(*stage_of(event), Stage::over);
  EXPECT_EQ(refusal(pair_next_round(event)), Kind::event_over);
}

TEST(Rounds, WithFewerThanTwoPlayersEverySystemWaits) {
  for (const System system : {System::swiss, System::round_robin, System::keizer, System::knockout}) {
    EXPECT_EQ(refusal(pair_next_round(event_of(system, 0))), Kind::too_few_players);
    EXPECT_TRUE(standings_of(event_of(system, 0))->empty());
    Event event = event_of(system, 2);
    EXPECT_EQ(refusal(pair_next_round(event, {id(1)})), Kind::too_few_players);
    event.entrants[0].withdrawn = true;
    EXPECT_EQ(*stage_of(event), Stage::too_few_players);
  }
}

TEST(Rounds, APairingByHandKeepsEveryResult) {
  Event event = event_of(System::swiss, 7);
  event.rounds.push_back(*pair_next_round(event, {id(7)}));
  EXPECT_TRUE(take_back_last_round(event)->rounds.empty());
  event.rounds[0].boards[0].games[0].result = Result::draw;
  EXPECT_EQ(refusal(take_back_last_round(event)), Kind::round_has_results);
  const Round round = *pair_last_round_by_hand(event, {{id(1), id(4)}, {id(2), id(7)}}, {id(3)});
  EXPECT_EQ(text_of(round), "1-4 2-7 bye 3");
  EXPECT_EQ(round.boards[0], board_of(1, 4, Result::draw));
  EXPECT_TRUE(round.absent.empty());
  EXPECT_EQ(refusal(pair_last_round_by_hand(event, {{id(4), id(1)}})), Kind::round_has_results);
  EXPECT_EQ(refusal(pair_last_round_by_hand(event, {{id(1), id(4)}}, {id(4)})), Kind::repeated_entrant);
  EXPECT_EQ(refusal(pair_last_round_by_hand(event, {{id(1), id(8)}})), Kind::unknown_entrant);
}

TEST(Rounds, AFaultNamesItsLimitOrItsEntrant) {
  EXPECT_EQ(pair_next_round(event_of(System::swiss, 5001)).error().limit, 5000);
  EXPECT_EQ(refusal(standings_of(event_of(System::round_robin, 201))), Kind::too_many_entrants);
  EXPECT_EQ(pair_next_round(event_of(System::swiss, 4), {id(9)}).error().entrant, id(9));
  EXPECT_EQ(check_event({{.rounds = 101}})->kind, Kind::too_many_rounds);
  EXPECT_EQ(check_event({{.cycles = 3}})->kind, Kind::bad_setting);
  EXPECT_EQ(refusal(pair_next_round({{}, {{id(1)}, {id(1)}}})), Kind::repeated_entrant);
}

TEST(Rounds, AMalformedRoundIsRefused) {
  const auto fault = [](const Round& round) {
    return refusal(standings_of(Event{{}, entrants(3), {round}}));
  };
  EXPECT_EQ(fault({{board_of(1, 4, Result::white)}}), Kind::unknown_entrant);
  EXPECT_EQ(fault({{board_of(1, 1, Result::white)}}), Kind::repeated_entrant);
  EXPECT_EQ(fault({{board_of(1, 2, Result::draw, true)}}), Kind::bad_result);
  EXPECT_EQ(fault({{board_of(1, 2, Result::none)}}), Kind::bad_result);
  EXPECT_EQ(fault({{new_board(id(1), id(2), 2)}}), Kind::bad_result);
  EXPECT_EQ(fault({.grants = {{id(3), 0.3}}}), Kind::bad_grant);
  EXPECT_EQ(fault({.byes = {id(3)}, .grants = {{id(3), 1}}}), Kind::bad_grant);
}

}  // namespace
}  // namespace crownhead::competition
