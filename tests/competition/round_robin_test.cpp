// Round robins, by the table and when players come and go.
#include "competition/round_robin.hpp"

#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

void expect_all_have_met(const Event& event) {
  std::map<std::pair<EntrantId, EntrantId>, int> whites;
  for (const Round& round : event.rounds) {
    for (const Board& board : round.boards) ++whites[{board.white, board.black}];
  }
  for (const Entrant& a : event.entrants) {
    for (const Entrant& b : event.entrants) {
      if (a.id >= b.id) continue;
      const int there = whites[{a.id, b.id}];
      const int back = whites[{b.id, a.id}];
      EXPECT_EQ(there + back, event.settings.cycles);
      EXPECT_LE(std::max(there, back), 1);
    }
  }
}

TEST(RoundRobin, SixPlayersFollowTheBergerTableAndThenSwapColours) {
  Event event = event_of(System::round_robin, 6);
  event.settings.cycles = 2;
  for (const char* round : {"1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1",
                            "6-1 5-2 4-3", "4-6 3-5 2-1"}) {
    EXPECT_EQ(play_next(event), round);
  }
}

TEST(RoundRobin, AllRoundsCanBePairedAtOnceAndPlayedInAnyOrder) {
  for (int trial = 0; trial < 24; ++trial) {
    const int players = 2 + (trial / 2);
    Event event = event_of(System::round_robin, players);
    event.settings.cycles = 1 + (trial % 2);
    event.rounds = *pair_remaining_rounds(event);
    EXPECT_EQ(std::ssize(event.rounds), event.settings.cycles * (players - 1 + (players % 2)));
    expect_all_have_met(event);
    Board& last = event.rounds.back().boards[0];
    last.games[0].result = Result::white;
    EXPECT_EQ(standings_of(event)->front().entrant, last.white);
    EXPECT_EQ(*stage_of(event), trial == 0 ? Stage::over : Stage::round_in_play);
  }
}

TEST(RoundRobin, LatecomersAndAbsentPlayersCatchUp) {
  std::mt19937 random{4};
  for (int trial = 0; trial < 16; ++trial) {
    Event event = event_of(System::round_robin, 4 + (trial / 4));
    event.settings.cycles = 1 + (trial % 2);
    while (*stage_of(event) != Stage::over) {
      ASSERT_LT(event.rounds.size(), 40);
      std::vector<EntrantId> absent;
      if (event.rounds.size() < 3) absent.push_back(id(1 + below(random, 4)));
      play_next(event, absent);
      if (event.rounds.size() < 3 && below(random, 2) == 0) join_late(event);
    }
    expect_all_have_met(event);
  }
}

TEST(RoundRobin, ALatecomerTakesThePlaceOfTheBye) {
  Event event = event_of(System::round_robin, 5);
  EXPECT_EQ(play_next(event), "2-5 3-4 bye 1");
  EXPECT_EQ(row_of(event, 1).points, 0);
  join_late(event);
  EXPECT_EQ(play_next(event), "6-4 5-3 1-2");
}

TEST(RoundRobin, WhoHasWithdrawnForfeits) {
  Event event = event_of(System::round_robin, 4);
  play_next(event);
  event.entrants[0].withdrawn = true;
  event.rounds.push_back(*pair_next_round(event));
  EXPECT_EQ(event.rounds.back().boards[1], board_of(1, 2, Result::black, true));
  EXPECT_TRUE(take_back_last_round(event));
}

}  // namespace
}  // namespace crownhead::competition
