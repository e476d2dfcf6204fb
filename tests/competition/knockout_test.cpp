// The knockout.
#include "competition/knockout.hpp"

#include <bit>

#include <gtest/gtest.h>

#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

TEST(Knockout, TheTopSeedsGetTheByesAndMeetOnlyInTheFinal) {
  for (int players = 2; players <= 33; ++players) {
    Event event = event_of(System::knockout, players);
    while (*stage_of(event) != Stage::over) play_next(event);
    const int lines = static_cast<int>(std::bit_ceil(static_cast<unsigned>(players)));
    EXPECT_EQ(1 << event.rounds.size(), lines);
    EXPECT_EQ(std::ssize(event.rounds[0].byes), lines - players);
    for (const EntrantId bye : event.rounds[0].byes) EXPECT_LE(seed_of(bye), lines - players);
    const auto standings = standings_of(event);
    // Seeds 3 and 4 lose the semi-finals and share third place, 5 to 8 share fifth, and so on.
    for (const Standing& row : *standings) {
      EXPECT_EQ(row.rank, std::bit_floor(static_cast<unsigned>(row.seed - 1)) + 1);
    }
  }
}

TEST(Knockout, ATieWaitsForThePlayOffOrTheArbiter) {
  Event event = event_of(System::knockout, 2);
  event.rounds = {{{board_of(1, 2, Result::draw)}}};
  Board& board = event.rounds[0].boards[0];
  board.play_off = {{Result::draw}};
  EXPECT_TRUE(is_unsettled_tie(board));
  EXPECT_EQ(*stage_of(event), Stage::round_in_play);
  board.play_off.push_back({Result::black});
  EXPECT_EQ(who_advances(board), id(2));
  board.awarded_to = id(1);
  EXPECT_EQ(who_advances(board), id(1));
  EXPECT_EQ(*stage_of(event), Stage::over);
}

TEST(Knockout, ADoubleForfeitGivesTheNextOpponentABye) {
  Event event = event_of(System::knockout, 8);
  EXPECT_EQ(play_next(event, {id(1), id(8)}), "1-8 4-5 2-7 3-6");
  EXPECT_EQ(play_next(event), "3-2 bye 4");
}

TEST(Knockout, ALatecomerEntersTheDrawOnlyIfItIsTakenBack) {
  Event event = event_of(System::knockout, 3);
  event.rounds.push_back(*pair_next_round(event));
  join_late(event);
  EXPECT_EQ(text_of(*pair_next_round(*take_back_last_round(event))), "4-3 1-2");
  event.rounds[0].boards[0].games[0].result = Result::white;
  EXPECT_EQ(play_next(event), "1-2");
}

TEST(Knockout, ACorrectionLeavesAPublishedRoundStanding) {
  Event event = event_of(System::knockout, 8);
  play_next(event);
  play_next(event);
  event.rounds[0].boards[0].games[0].result = Result::black;
  event.rounds[0].boards[1].games[0].result = Result::draw;
  EXPECT_EQ(play_next(event), "1-2");
  EXPECT_EQ(row_of(event, 1).rank, 1);
}

}  // namespace
}  // namespace crownhead::competition
