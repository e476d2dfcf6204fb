#include "competition/keizer.hpp"

#include <algorithm>

#include "competition/colours.hpp"
#include "competition/history.hpp"
#include "competition/matching.hpp"
#include "competition/ranking.hpp"
#include "competition/validity.hpp"

namespace crownhead::competition {
namespace {

constexpr int odd_one_out = -1;

/// What a player has earned, in terms that hold whatever the values are.
struct Earnings {
  int own_sixths = 6;
  std::int64_t granted_sixths = 0;
  /// An opponent, and the sixths of their value.
  std::vector<std::pair<int, int>> shares;
};

void add_earnings(std::vector<Earnings>& earnings, const Round& round, const Field& field,
                  const KeizerSettings& keizer) {
  for (const Board& board : round.boards) {
    const auto result = outcome_of(board).result;
    if (!result) continue;
    const int white = field.player(board.white);
    const int black = field.player(board.black);
    earnings[white].shares.emplace_back(
        black, static_cast<int>(3 * points_for(*result, true, Scoring::two_one_zero)));
    earnings[black].shares.emplace_back(
        white, static_cast<int>(3 * points_for(*result, false, Scoring::two_one_zero)));
  }
  for (const EntrantId id : round.byes) earnings[field.player(id)].own_sixths += keizer.odd_sixths;
  for (const EntrantId id : round.absent) earnings[field.player(id)].own_sixths += keizer.absent_sixths;
  for (const auto& [id, points] : round.grants) {
    earnings[field.player(id)].granted_sixths += static_cast<std::int64_t>(points * 6);
  }
}

void rescore(Ladder& ladder, const std::vector<Earnings>& earnings, const KeizerSettings& keizer) {
  const int count = static_cast<int>(ladder.ranking.size());
  const int top = keizer.top_value.value_or(((3 * count) + 1) / 2);
  std::vector<std::int64_t> values(earnings.size());
  for (int place = 0; place < count; ++place) values[ladder.ranking[place]] = std::max(top - place, 1);
  for (const int player : ladder.ranking) {
    std::int64_t score = (values[player] * earnings[player].own_sixths) + earnings[player].granted_sixths;
    for (const auto& [opponent, sixths] : earnings[player].shares) score += values[opponent] * sixths;
    ladder.sixths[player] = score;
  }
  rank_by(ladder.ranking, [&](int player) { return ladder.sixths[player]; });
}

/// Who has met in the last `memory` rounds.
struct RecentGames {
  const std::vector<History>& histories;
  int rounds;
  int memory;

  bool met(int higher, int lower) const {
    const auto& all = histories[higher].encounters;
    for (auto one = all.rbegin(); one != all.rend() && one->round >= rounds - memory; ++one) {
      if (one->played && one->opponent == lower) return true;
    }
    return false;
  }

  bool can_pair(const std::vector<int>& players) const {
    const int count = static_cast<int>(players.size());
    // If everybody may meet half of the players, a pairing exists (Dirac's theorem).
    if (count >= (2 * memory) + 2) return true;
    const auto cost = [&](int a, int b) { return met(players[a], players[b]) ? forbidden : 0; };
    return cheapest_matching(count, cost, 1).has_value();
  }
};

/// Takes from `waiting` the nearest opponent for `player` who leaves the rest a pairing.
int take_opponent(int player, std::vector<int>& waiting, const RecentGames& recent) {
  for (std::size_t at = 0;; ++at) {
    const int opponent = waiting.at(at);
    if (recent.met(player, opponent)) continue;
    waiting.erase(waiting.begin() + static_cast<std::ptrdiff_t>(at));
    if (recent.can_pair(waiting)) return opponent;
    waiting.insert(waiting.begin() + static_cast<std::ptrdiff_t>(at), opponent);
  }
}

}  // namespace

Ladder keizer_ladder(const Event& event, const Field& field) {
  Ladder ladder{{}, std::vector<std::int64_t>(field.size())};
  std::vector<Earnings> earnings(field.size());
  std::vector<bool> ranked(field.size());
  const auto admit = [&](int player) {
    if (!ranked[player]) ladder.ranking.push_back(player);
    ranked[player] = true;
  };
  for (int number = 1; number <= std::ssize(event.rounds); ++number) {
    const Round& round = event.rounds[number - 1];
    for (int player = 0; player < field.size(); ++player) {
      if (field[player].first_round <= number) admit(player);
    }
    // A latecomer can be put into the round by hand.
    for (const EntrantId id : paired_in(round)) admit(field.player(id));
    add_earnings(earnings, round, field, event.settings.keizer);
    rescore(ladder, earnings, event.settings.keizer);
  }
  for (int player = 0; player < field.size(); ++player) admit(player);
  if (event.rounds.empty()) rescore(ladder, earnings, event.settings.keizer);
  return ladder;
}

Round pair_keizer(const Event& event, const Field& field, const std::vector<bool>& present) {
  const auto histories = histories_of(event, field, event.rounds.size());
  std::vector<int> waiting = keizer_ladder(event, field).ranking;
  std::erase_if(waiting, [&](int player) { return !present[player]; });
  if (waiting.size() % 2 == 1) waiting.push_back(odd_one_out);
  RecentGames recent{histories, static_cast<int>(event.rounds.size()), event.settings.keizer.memory};
  while (!recent.can_pair(waiting)) --recent.memory;

  Round round;
  while (!waiting.empty()) {
    int white = waiting.front();
    waiting.erase(waiting.begin());
    int black = take_opponent(white, waiting, recent);
    if (black == odd_one_out) {
      round.byes.push_back(field[white].id);
      continue;
    }
    if (!seat(colours_of(histories[white]), colours_of(histories[black]), true).higher_is_white)
      std::swap(white, black);
    round.boards.push_back(new_board(field[white].id, field[black].id, event.settings.games_per_board));
  }
  return round;
}

}  // namespace crownhead::competition
