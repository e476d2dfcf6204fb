// The Keizer ladder.
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

TEST(Keizer, TheFirstRankingIsTheSeedingAndTheTopValueIsHalfAsMuchAgain) {
  Event event = event_of(System::keizer, 5);
  EXPECT_EQ(row_of(event, 1).points, 8);
  EXPECT_EQ(row_of(event, 5).points, 4);
  EXPECT_EQ(play_next(event), "1-2 3-4 bye 5");
}

TEST(Keizer, EqualScoresKeepTheirEarlierOrder) {
  Event event = event_of(System::keizer, 4);
  event.rounds = {{{board_of(1, 4, Result::black)}}};
  event.rounds.push_back({.grants = {{id(2), 5}}});
  EXPECT_EQ(row_of(event, 4).points, 11);
  event.rounds[1].grants[0].points = 7;
  EXPECT_EQ(row_of(event, 2).points, 11);
  EXPECT_EQ(row_of(event, 4).rank, 1);
  EXPECT_EQ(row_of(event, 2).rank, 2);
}

TEST(Keizer, ALatecomerStartsAtTheBottomAndChangesNoEarlierScore) {
  Event event = event_of(System::keizer, 4);
  play_next(event);
  const Points before = row_of(event, 1).points;
  join_late(event);
  EXPECT_EQ(row_of(event, 1).points, before);
  EXPECT_EQ(row_of(event, 5).rank, 5);
}

bool met_lately(const Event& event, EntrantId a, EntrantId b) {
  for (auto number = std::max<std::ptrdiff_t>(std::ssize(event.rounds) - 4, 0);
       number < std::ssize(event.rounds); ++number) {
    for (const Board& board : event.rounds[number].boards) {
      if (!board.games[0].forfeit && std::minmax(board.white, board.black) == std::minmax(a, b)) return true;
    }
  }
  return false;
}

/// Pairs down the ranking, and goes back when it is stuck. Seed 0 stands for the odd one's opponent.
bool pair_down(const Event& event, const std::vector<EntrantId>& ranking,
               std::set<std::set<EntrantId>>& pairs) {
  for (std::size_t at = 1; at < ranking.size(); ++at) {
    if (met_lately(event, ranking[0], ranking[at])) continue;
    std::vector<EntrantId> rest(ranking.begin() + 1, ranking.end());
    std::erase(rest, ranking[at]);
    if (!pair_down(event, rest, pairs)) continue;
    pairs.insert({ranking[0], ranking[at]});
    return true;
  }
  return ranking.empty();
}

TEST(Keizer, ThosePresentMeetTheNearestWhomTheyHaveNotMetLately) {
  std::mt19937 random{5};
  for (int players = 3; players <= 14; ++players) {
    Event event = event_of(System::keizer, players);
    while (event.rounds.size() < 8) {
      const EntrantId absent = id(1 + below(random, players));
      std::vector<EntrantId> ranking;
      const auto standings = standings_of(event);
      for (const Standing& row : *standings) ranking.push_back(row.entrant);
      std::erase(ranking, absent);
      if (ranking.size() % 2 == 1) ranking.push_back(id(0));
      const Round round = *pair_next_round(event, {absent});
      std::set<std::set<EntrantId>> pairs;
      for (const Board& board : round.boards) pairs.insert({board.white, board.black});
      for (const EntrantId bye : round.byes) pairs.insert({bye, id(0)});
      EXPECT_EQ(2 * pairs.size(), ranking.size());
      if (std::set<std::set<EntrantId>> expected; pair_down(event, ranking, expected)) {
        EXPECT_EQ(pairs, expected);
      }
      play(event, round, [&](const Board&) { return random_game(random); });
    }
  }
}

}  // namespace
}  // namespace crownhead::competition
