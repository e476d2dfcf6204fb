// The arena.
#include "competition/arena.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

using namespace std::chrono_literals;

void add_game(Arena& arena, int white, int black, Result result, ArenaTime ended_at = 1min) {
  arena.games.push_back({id(white), id(black), {result}, ended_at});
}

std::set<std::set<int>> arena_pairs(const Arena& arena, const std::vector<int>& seeds) {
  std::vector<EntrantId> waiting(seeds.size());
  std::transform(seeds.begin(), seeds.end(), waiting.begin(), id);
  std::set<std::set<int>> pairs;
  const auto games = pair_arena(arena, waiting, 2min);
  for (const ArenaGame& game : *games) pairs.insert({seed_of(game.white), seed_of(game.black)});
  return pairs;
}

TEST(Arena, AfterTwoWinsPointsAreDoubledUntilAGameIsNotWon) {
  Arena arena{.length = 1h, .entrants = entrants(2)};
  for (const Result result :
       {Result::white, Result::white, Result::white, Result::draw, Result::white, Result::white}) {
    add_game(arena, 1, 2, result);
  }
  add_game(arena, 1, 2, Result::white, 61min);
  const ArenaStanding first = standings_of(arena)->front();
  EXPECT_EQ(first.scores, (std::vector<Points>{2, 2, 4, 2, 2, 2}));
  EXPECT_EQ(first.points, 14);
  EXPECT_TRUE(first.on_streak);
}

TEST(Arena, NeighboursMeetAndTheLastToWaitIsLeftOver) {
  Arena arena{.length = 1h, .entrants = entrants(6)};
  EXPECT_EQ(arena_pairs(arena, {6, 5, 4, 1, 2}), (std::set<std::set<int>>{{1, 4}, {5, 6}}));
  add_game(arena, 6, 2, Result::white);
  EXPECT_EQ(arena_pairs(arena, {6, 5, 4, 1}), (std::set<std::set<int>>{{1, 6}, {4, 5}}));
}

TEST(Arena, LastOpponentsMeetAgainOnlyIfNobodyElseIsFree) {
  Arena arena{.length = 1h, .entrants = entrants(3)};
  add_game(arena, 1, 2, Result::draw);
  EXPECT_EQ(arena_pairs(arena, {1, 2, 3}), (std::set<std::set<int>>{{1, 3}}));
  arena.entrants[2].withdrawn = true;
  EXPECT_EQ(arena_pairs(arena, {1, 2, 3}), (std::set<std::set<int>>{{1, 2}}));
}

TEST(Arena, NobodyIsPairedWhilePlayingOrPaused) {
  std::mt19937 random{6};
  Arena arena{.length = 1h, .entrants = entrants(15)};
  std::vector<EntrantId> everybody;
  everybody.reserve(arena.entrants.size());
  for (const Entrant& entrant : arena.entrants) everybody.push_back(entrant.id);
  std::map<EntrantId, EntrantId> last;
  for (ArenaTime now = 0min; now < arena.length; now += 1min) {
    std::set<EntrantId> free;
    for (Entrant& entrant : arena.entrants) {
      entrant.withdrawn = below(random, 6) == 0;
      if (!entrant.withdrawn) free.insert(entrant.id);
    }
    for (ArenaGame& one : arena.games) {
      if (!one.game.result && below(random, 3) == 0) one = {one.white, one.black, random_game(random), now};
      if (!one.game.result)
        std::erase_if(free, [&](EntrantId who) { return who == one.white || who == one.black; });
    }
    const bool has_choice = free.size() > 2;
    const auto games = pair_arena(arena, everybody, now);
    for (const ArenaGame& one : *games) {
      EXPECT_EQ(free.erase(one.white) + free.erase(one.black), 2);
      EXPECT_FALSE(has_choice && (last[one.white] == one.black || last[one.black] == one.white));
      last[one.white] = one.black;
      last[one.black] = one.white;
      arena.games.push_back(one);
    }
    for (const EntrantId a : free) {
      for (const EntrantId b : free) EXPECT_TRUE(a == b || last[a] == b || last[b] == a);
    }
  }
  EXPECT_EQ(refusal(pair_arena(arena, everybody, 1h)), Kind::event_over);
  EXPECT_EQ(refusal(pair_arena(arena, {id(99)}, 1min)), Kind::unknown_entrant);
}

}  // namespace
}  // namespace crownhead::competition
