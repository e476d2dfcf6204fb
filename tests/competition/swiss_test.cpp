// The Swiss, against a search of all pairings that reads the rules for itself.
#include "competition/swiss.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "tests/competition/events.hpp"

namespace crownhead::competition {
namespace {

struct Card {
  int points = 0;
  std::string colours;
  std::set<int> met;
  bool had_free_points = false;
  /// 1 if the last round's opponent had more points, and -1 if fewer.
  int moved = 0;

  int lead(char colour) const {
    return static_cast<int>((2 * std::count(colours.begin(), colours.end(), colour)) - std::ssize(colours));
  }
  bool bars(char colour) const { return lead(colour) >= 2 || colours.ends_with(std::string(2, colour)); }
  bool dislikes(char colour) const {
    return lead(colour) > 0 || (lead(colour) == 0 && colours.ends_with(colour));
  }
};

using Cards = std::map<int, Card>;

void mark_cards(Cards& cards, const Round& round) {
  for (auto& [seed, card] : cards) card.moved = 0;
  for (const Board& board : round.boards) {
    Card& white = cards[seed_of(board.white)];
    Card& black = cards[seed_of(board.black)];
    white.moved = std::clamp(black.points - white.points, -1, 1);
    black.moved = -white.moved;
    const auto [result, forfeit] = board.games[0];
    if (result == Result::draw) {
      ++white.points;
      ++black.points;
    } else if (result != Result::none) {
      Card& winner = result == Result::white ? white : black;
      winner.points += 2;
      winner.had_free_points |= forfeit;
    }
    if (forfeit) continue;
    white.colours += 'w';
    black.colours += 'b';
    white.met.insert(seed_of(board.black));
    black.met.insert(seed_of(board.white));
  }
  for (const EntrantId bye : round.byes) {
    cards[seed_of(bye)].points += 2;
    cards[seed_of(bye)].had_free_points = true;
  }
}

/// Barred colours, squared differences, boards with an unmet wish, and repeated floats. Less is better.
using Marks = std::array<int, 4>;

Marks plus(Marks a, const Marks& b) {
  for (std::size_t at = 0; at < a.size(); ++at) a[at] += b[at];
  return a;
}

Marks marks_of(const Card& white, const Card& black) {
  const int gap = black.points - white.points;
  return {int{white.bars('w')} + int{black.bars('b')}, gap * gap,
          int{white.dislikes('w') || black.dislikes('b')},
          int{gap * white.moved > 0} + int{gap * black.moved < 0}};
}

/// Tries every pairing, and remembers the best for each set of players that is left.
class AllPairings {
 public:
  AllPairings(const Cards& cards, const std::vector<int>& seeds) {
    for (const int a : seeds) {
      for (const int b : seeds) {
        if (a >= b || cards.at(a).met.contains(b)) continue;
        boards_[a][b] = std::min(marks_of(cards.at(a), cards.at(b)), marks_of(cards.at(b), cards.at(a)));
      }
    }
  }

  std::optional<Marks> best(unsigned left) {
    if (left == 0) return Marks{};
    if (const auto known = known_.find(left); known != known_.end()) return known->second;
    std::optional<Marks> least;
    const int a = std::countr_zero(left);
    for (const auto& [b, marks] : boards_[a]) {
      if ((left >> b & 1U) == 0) continue;
      const auto rest = best(left ^ (1U << a) ^ (1U << b));
      if (rest && (!least || plus(*rest, marks) < *least)) least = plus(*rest, marks);
    }
    return known_[left] = least;
  }

 private:
  std::map<int, std::map<int, Marks>> boards_;
  std::map<unsigned, std::optional<Marks>> known_;
};

/// The bye, or 0, and the marks of the best pairing.
std::optional<std::pair<int, Marks>> search_pairings(const Cards& cards, const std::vector<int>& seeds) {
  unsigned all = 0;
  for (const int seed : seeds) all |= 1U << seed;
  std::vector<int> byes{0};
  if (seeds.size() % 2 == 1) {
    byes = seeds;
    std::erase_if(byes, [&](int seed) { return cards.at(seed).had_free_points; });
    std::sort(byes.begin(), byes.end(), [&](int a, int b) {
      return std::pair{cards.at(a).points, -a} < std::pair{cards.at(b).points, -b};
    });
  }
  AllPairings pairings{cards, seeds};
  for (const bool keep_colours : {true, false}) {
    for (const int bye : byes) {
      const auto marks = pairings.best(all & ~(1U << bye));
      if (marks && (!keep_colours || (*marks)[0] == 0)) return std::pair{bye, *marks};
    }
  }
  return {};
}

/// Two rounds in which the upper half has White, so that the colour rule binds everybody.
void start_lopsided(Event& event, Cards& cards, std::mt19937& random) {
  const int half = static_cast<int>(event.entrants.size()) / 2;
  for (int shift = 0; shift < 2; ++shift) {
    Round round;
    for (int seed = 1; seed <= half; ++seed)
      round.boards.push_back({id(seed), id(half + 1 + ((seed + shift) % half))});
    play(event, round, [&](const Board&) { return random_game(random); });
    mark_cards(cards, event.rounds.back());
  }
}

TEST(Swiss, NoPairingOfUpToFourteenPlayersIsBetter) {
  std::mt19937 random{2};
  int dead_ends = 0;
  int barred = 0;
  for (int trial = 0; trial < 65; ++trial) {
    const int players = 2 + (trial % 13);
    Event event = event_of(System::swiss, players);
    Cards cards;
    if (trial >= 39 && players >= 4) start_lopsided(event, cards, random);
    while (std::ssize(event.rounds) < players + 1) {
      SCOPED_TRACE("trial " + std::to_string(trial) + ", after " + std::to_string(event.rounds.size()));
      std::vector<EntrantId> absent;
      std::vector<int> seeds;
      for (int seed = 1; seed <= players; ++seed) {
        cards.try_emplace(seed);
        // The thinner the attendance, the sooner the colour rule must give way.
        const int luck = trial < 13 || seed > players - 2 ? 2 : below(random, trial < 26 ? 14 : 4);
        event.entrants[seed - 1].withdrawn = luck == 0;
        if (luck == 1) absent.push_back(id(seed));
        if (luck > 1) seeds.push_back(seed);
      }
      const auto best = search_pairings(cards, seeds);
      const auto round = pair_next_round(event, absent);
      if (!best) {
        EXPECT_EQ(refusal(round), Kind::no_pairing);
        ++dead_ends;
        break;
      }
      ASSERT_TRUE(round);
      Marks marks{};
      std::multiset<int> paired;
      for (const EntrantId bye : round->byes) paired.insert(seed_of(bye));
      for (const Board& board : round->boards) {
        EXPECT_FALSE(cards[seed_of(board.white)].met.contains(seed_of(board.black)));
        marks = plus(marks, marks_of(cards[seed_of(board.white)], cards[seed_of(board.black)]));
        paired.insert({seed_of(board.white), seed_of(board.black)});
      }
      EXPECT_EQ(std::vector(paired.begin(), paired.end()), seeds);
      EXPECT_EQ(round->byes.empty() ? 0 : seed_of(round->byes[0]), best->first);
      EXPECT_EQ(marks, best->second);
      barred += marks[0];
      play(event, *round, [&](const Board&) { return random_game(random); });
      mark_cards(cards, event.rounds.back());
    }
    const auto standings = standings_of(event);
    for (const Standing& row : *standings) EXPECT_EQ(row.points, cards[row.seed].points);
  }
  EXPECT_GT(dead_ends, 0);
  EXPECT_GT(barred, 0);
}

TEST(Swiss, TheUpperHalfOfAGroupMeetsTheLowerInOrder) {
  EXPECT_EQ(text_of(*pair_next_round(event_of(System::swiss, 8))), "1-5 6-2 3-7 8-4");
  EXPECT_EQ(text_of(*pair_next_round(event_of(System::swiss, 9))), "1-5 6-2 3-7 8-4 bye 9");
  Event event = event_of(System::swiss, 16);
  play_next(event);
  EXPECT_EQ(play_next(event), "6-1 2-5 8-3 4-7 9-14 13-10 11-16 15-12");
}

TEST(Swiss, ALargerEventKeepsTheRulesAndPairsTheSameWayTwice) {
  std::mt19937 random{3};
  Event event = event_of(System::swiss, 61);
  Cards cards;
  while (event.rounds.size() < 7) {
    const Round round = *pair_next_round(event);
    if (event.rounds.size() == 3) {
      EXPECT_EQ(round, *pair_next_round(event));
    }
    EXPECT_FALSE(cards[seed_of(round.byes.at(0))].had_free_points);
    for (const Board& board : round.boards) {
      EXPECT_FALSE(cards[seed_of(board.white)].met.contains(seed_of(board.black)));
      EXPECT_EQ(marks_of(cards[seed_of(board.white)], cards[seed_of(board.black)])[0], 0);
    }
    play(event, round, [&](const Board&) { return random_game(random); });
    mark_cards(cards, event.rounds.back());
  }
}

TEST(Swiss, TheColourRuleGivesWayOnlyIfNoPairingKeepsIt) {
  Event event = event_of(System::swiss, 5);
  event.rounds = {{{board_of(1, 3, Result::white), board_of(2, 4, Result::white)}},
                  {{board_of(1, 4, Result::white), board_of(2, 3, Result::white)}}};
  EXPECT_EQ(text_of(*pair_next_round(event, {id(3), id(4)})), "5-1 bye 2");
  EXPECT_EQ(play_next(event, {id(3), id(4), id(5)}), "2-1");
  EXPECT_TRUE(explain_swiss(event, 3, 1)->white.colour_barred);
}

TEST(Swiss, LeavingAndComingBackEarnsNoSecondBye) {
  Event event = event_of(System::swiss, 5);
  EXPECT_EQ(play_next(event), "1-3 4-2 bye 5");
  event.entrants[4].withdrawn = true;
  play_next(event);
  event.entrants[4].withdrawn = false;
  EXPECT_NE(pair_next_round(event)->byes.at(0), id(5));
  EXPECT_EQ(row_of(event, 5).points, 2);
}

TEST(Swiss, ALatecomerHasOnlyThePointsThatAreGranted) {
  Event event = event_of(System::swiss, 4);
  play_next(event);
  join_late(event);
  EXPECT_EQ(row_of(event, 5).points, 0);
  event.rounds[0].grants = {{id(5), 1}};
  EXPECT_EQ(row_of(event, 5).points, 1);
  EXPECT_EQ(pair_next_round(event)->byes.at(0), id(4));
}

TEST(Swiss, TheArbiterCanAskWhyTwoPlayersMet) {
  Event event = event_of(System::swiss, 4);
  event.rounds = {{{board_of(1, 3, Result::draw), board_of(4, 2, Result::black)}}};
  EXPECT_EQ(play_next(event), "2-1 3-4");
  const SwissReasons why = *explain_swiss(event, 2, 1);
  EXPECT_EQ(why.white.points, 2);
  EXPECT_EQ(why.white.moved_now, Float::down);
  EXPECT_EQ(why.black.moved_now, Float::up);
  EXPECT_EQ(why.black.met_in_group, std::vector{id(3)});
  EXPECT_FALSE(why.met_before || why.white.wish_unmet || why.black.wish_unmet);
  EXPECT_EQ(refusal(explain_swiss(event, 3, 1)), Kind::no_such_round);
  EXPECT_EQ(refusal(explain_swiss(event, 2, 3)), Kind::no_such_board);
}

TEST(Swiss, WarnsOnceTheRoundsPassHalfThePlayers) {
  EXPECT_FALSE(swiss_may_run_out(10, 5));
  EXPECT_TRUE(swiss_may_run_out(9, 5));
}

}  // namespace
}  // namespace crownhead::competition
