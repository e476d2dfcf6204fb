#include "competition/round_robin.hpp"

#include <algorithm>

#include "competition/matching.hpp"
#include "competition/ranking.hpp"
#include "competition/validity.hpp"

namespace crownhead::competition {
namespace {

constexpr int empty_place = -1;

/// The table, and what has been paired so far.
class Schedule {
 public:
  Schedule(const Event& event, const Field& field)
      : settings_(event.settings),
        field_(field),
        table_(field.players()),
        whites_(field.size(), std::vector<int>(field.size())),
        first_due_(whites_) {
    // Latecomers must not move the others. The first of them takes the place of the bye, if there is one.
    rank_by(table_, [&](int player) { return -field[player].first_round; });
    const auto starters = std::count_if(table_.begin(), table_.end(),
                                        [&](int player) { return field[player].first_round == 1; });
    table_.resize(starters + (starters % 2), empty_place);
    for (int number = 1; number < std::ssize(table_); ++number) {
      for (const auto& [white, black] : table_round(number)) {
        if (white != empty_place && black != empty_place)
          first_due_[white][black] = first_due_[black][white] = number;
      }
    }
    for (const Round& round : event.rounds) add(round);
  }

  void add(const Round& round) {
    ++rounds_;
    for (const Board& board : round.boards) ++whites_[field_.player(board.white)][field_.player(board.black)];
  }

  bool goes_on() const {
    for (int a = 0; a < field_.size(); ++a) {
      for (int b = 0; b < a; ++b) {
        if (is_owed(a, b, settings_.cycles)) return true;
      }
    }
    return false;
  }

  bool has_table_round() const { return rounds_ < settings_.cycles * cycle_length(); }

  Round next(const std::vector<bool>& present) const {
    // Who has withdrawn keeps their place, and forfeits. Who is only absent plays the game in a later round.
    std::vector<bool> free(present.size());
    for (int player = 0; player < field_.size(); ++player)
      free[player] = present[player] || field_[player].withdrawn;
    Round round;
    if (has_table_round()) {
      for (const auto& [white, black] : table_round(rounds_ + 1)) {
        if (white == empty_place || black == empty_place || !free[white] || !free[black]) continue;
        if (!is_due(white, black)) continue;
        round.boards.push_back(board_for(white, black));
        free[white] = free[black] = false;
      }
    }
    catch_up(round, free);
    for (int player = 0; player < field_.size(); ++player) {
      if (free[player] && present[player]) round.byes.push_back(field_[player].id);
    }
    return round;
  }

 private:
  int cycle_length() const { return static_cast<int>(table_.size()) - 1; }

  std::vector<std::pair<int, int>> table_round(int number) const {
    auto boards = berger_round(static_cast<int>(table_.size()), number);
    for (auto& board : boards) board = {table_[board.first - 1], table_[board.second - 1]};
    return boards;
  }

  bool is_owed(int a, int b, int meetings) const {
    return whites_[a][b] + whites_[b][a] < meetings && (!field_[a].withdrawn || !field_[b].withdrawn);
  }

  /// Whether the two owe a game that the table has in this round or an earlier one, or does not have at all.
  bool is_due(int a, int b) const {
    int meetings = 0;
    while (meetings < settings_.cycles && first_due_[a][b] + (meetings * cycle_length()) <= rounds_ + 1)
      ++meetings;
    return is_owed(a, b, meetings);
  }

  Board board_for(int white, int black) const {
    if (whites_[white][black] > whites_[black][white]) std::swap(white, black);
    return new_board(field_[white].id, field_[black].id, settings_.games_per_board, field_[white].withdrawn,
                     field_[black].withdrawn);
  }

  /// Pairs as many games that are due as it can among those who are `free`.
  void catch_up(Round& round, std::vector<bool>& free) const {
    std::vector<int> spare = field_.players();
    std::erase_if(spare, [&](int player) { return !free[player]; });
    const int count = static_cast<int>(spare.size());
    const auto can_play = [&](int a, int b) { return b < count && is_due(spare[a], spare[b]); };
    const auto cost = [&](int a, int b) { return Cost{can_play(a, b) ? 0 : 1}; };
    const auto partners = cheapest_matching(count + (count % 2), cost, count + 1).value();
    for (int at = 0; at < count; ++at) {
      if (partners[at] < at || !can_play(at, partners[at])) continue;
      const int higher = spare[at];
      const int lower = spare[partners[at]];
      // As in the tables, the higher seed has White if one of the two is odd.
      round.boards.push_back((higher + lower) % 2 == 1 ? board_for(higher, lower) : board_for(lower, higher));
      free[higher] = free[lower] = false;
    }
  }

  const Settings& settings_;
  const Field& field_;
  std::vector<int> table_;
  /// How often one player has been paired with White against another.
  std::vector<std::vector<int>> whites_;
  /// The round in which the table first has two players meet, or 0.
  std::vector<std::vector<int>> first_due_;
  int rounds_ = 0;
};

}  // namespace

std::vector<std::pair<int, int>> berger_round(int places, int round) {
  const int ring = places - 1;
  const int in_cycle = (round - 1) % ring;
  const int pivot = in_cycle * (places / 2) % ring;
  std::vector<std::pair<int, int>> boards{in_cycle % 2 == 0 ? std::pair{pivot + 1, places}
                                                            : std::pair{places, pivot + 1}};
  for (int step = 1; step < places / 2; ++step) {
    boards.emplace_back(((pivot + step) % ring) + 1, ((pivot - step + ring) % ring) + 1);
  }
  if ((round - 1) / ring % 2 == 1) {
    for (auto& [white, black] : boards) std::swap(white, black);
  }
  return boards;
}

Checked<Round> pair_round_robin(const Event& event, const Field& field, const std::vector<bool>& present) {
  const Schedule schedule{event, field};
  Round round = schedule.next(present);
  // An empty round of the table must pass, or the later ones could never come.
  if (round.boards.empty() && !schedule.has_table_round()) return Fault{Fault::Kind::no_pairing};
  return round;
}

bool round_robin_goes_on(const Event& event, const Field& field) { return Schedule{event, field}.goes_on(); }

Checked<std::vector<Round>> pair_remaining_rounds(const Event& event) {
  if (const auto fault = check_event(event)) return *fault;
  if (event.settings.system != System::round_robin) return Fault{Fault::Kind::wrong_system};
  const Field field{event.entrants};
  const auto present = field.presence({});
  if (std::count(present.begin(), present.end(), true) < 2) return Fault{Fault::Kind::too_few_players};
  std::vector<Round> rounds;
  for (Schedule schedule{event, field}; schedule.goes_on(); schedule.add(rounds.back())) {
    if (std::ssize(event.rounds) + std::ssize(rounds) == max_rounds) {
      return Fault{.kind = Fault::Kind::too_many_rounds, .limit = max_rounds};
    }
    rounds.push_back(schedule.next(present));
  }
  return rounds;
}

}  // namespace crownhead::competition
