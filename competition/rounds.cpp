#include "competition/rounds.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "competition/field.hpp"
#include "competition/keizer.hpp"
#include "competition/knockout.hpp"
#include "competition/round_robin.hpp"
#include "competition/swiss.hpp"
#include "competition/validity.hpp"

namespace crownhead::competition {
namespace {

bool is_in_play(const Event& event) {
  for (const Round& round : event.rounds) {
    // A correction can make a tie of a knockout's earlier board, but the round after it stands.
    const bool needs_winner = event.settings.system == System::knockout && &round == &event.rounds.back();
    for (const Board& board : round.boards) {
      if (!outcome_of(board).result || (needs_winner && is_unsettled_tie(board))) return true;
    }
  }
  return false;
}

Stage stage_of_valid(const Event& event, const Field& field) {
  if (is_in_play(event)) return Stage::round_in_play;
  const bool begun = !event.rounds.empty();
  if (event.settings.system == System::knockout) {
    const BracketColumn column = knockout_bracket(event, field).back();
    const auto left =
        std::count_if(column.begin(), column.end(), [](const auto& line) { return line.has_value(); });
    if (left < 2) return begun ? Stage::over : Stage::too_few_players;
  } else if (event.settings.system == System::round_robin) {
    if (begun && !round_robin_goes_on(event, field)) return Stage::over;
  } else if (event.settings.rounds && std::ssize(event.rounds) >= *event.settings.rounds) {
    return Stage::over;
  }
  const auto present = field.presence({});
  return std::count(present.begin(), present.end(), true) < 2 ? Stage::too_few_players : Stage::ready;
}

Checked<Round> pair_by_system(const Event& event, const Field& field, const std::vector<bool>& present) {
  const System system = event.settings.system;
  if (system == System::swiss) return pair_swiss(event, field, present);
  if (system == System::round_robin) return pair_round_robin(event, field, present);
  return system == System::keizer ? pair_keizer(event, field, present) : pair_knockout(event, field, present);
}

/// Whether a board has a result, other than the forfeits that it was paired with.
bool has_own_result(const Board& board, const Field& field, const std::vector<bool>& present) {
  const int games = static_cast<int>(board.games.size());
  const Board as_paired = new_board(board.white, board.black, games, !present[field.player(board.white)],
                                    !present[field.player(board.black)]);
  return board != as_paired && board != new_board(board.white, board.black, games);
}

}  // namespace

Checked<Stage> stage_of(const Event& event) {
  if (const auto fault = check_event(event)) return *fault;
  return stage_of_valid(event, Field{event.entrants});
}

Checked<Round> pair_next_round(const Event& event, const std::vector<EntrantId>& absent) {
  if (const auto fault = check_event(event)) return *fault;
  const Field field{event.entrants};
  if (const auto fault = check_names(field, absent)) return *fault;
  const Stage stage = stage_of_valid(event, field);
  if (stage == Stage::round_in_play) return Fault{Fault::Kind::round_in_play};
  if (stage == Stage::over) return Fault{Fault::Kind::event_over};
  const auto present = field.presence(absent);
  if (stage == Stage::too_few_players || std::count(present.begin(), present.end(), true) < 2) {
    return Fault{Fault::Kind::too_few_players};
  }
  const int most = event.settings.system == System::swiss ? max_swiss_rounds : max_rounds;
  if (std::ssize(event.rounds) == most) return Fault{.kind = Fault::Kind::too_many_rounds, .limit = most};
  auto round = pair_by_system(event, field, present);
  if (round) round->absent = absent;
  return round;
}

Checked<Round> pair_last_round_by_hand(const Event& event,
                                       const std::vector<std::pair<EntrantId, EntrantId>>& pairs,
                                       const std::vector<EntrantId>& byes) {
  if (const auto fault = check_event(event)) return *fault;
  if (event.rounds.empty()) return Fault{Fault::Kind::no_such_round};
  const Field field{event.entrants};
  const Round& old = event.rounds.back();
  std::map<std::pair<EntrantId, EntrantId>, Board> dropped;
  for (const Board& board : old.boards) dropped.emplace(std::pair{board.white, board.black}, board);
  Round round{{}, byes, old.absent, old.grants};
  for (const auto& pair : pairs) {
    const auto kept = dropped.extract(pair);
    round.boards.push_back(kept ? kept.mapped()
                                : new_board(pair.first, pair.second, event.settings.games_per_board));
  }
  const std::vector<EntrantId> names = paired_in(round);
  if (const auto fault = check_names(field, names)) return *fault;
  const auto present = field.presence(old.absent);
  for (const auto& [pair, board] : dropped) {
    if (has_own_result(board, field, present)) return Fault{Fault::Kind::round_has_results, board.white};
  }
  const std::set<EntrantId> paired(names.begin(), names.end());
  std::erase_if(round.absent, [&](EntrantId id) { return paired.contains(id); });
  std::erase_if(round.grants, [&](const Grant& grant) { return paired.contains(grant.entrant); });
  return round;
}

Checked<Event> take_back_last_round(Event event) {
  if (const auto fault = check_event(event)) return *fault;
  if (event.rounds.empty()) return Fault{Fault::Kind::no_such_round};
  const Field field{event.entrants};
  const auto present = field.presence(event.rounds.back().absent);
  for (const Board& board : event.rounds.back().boards) {
    if (has_own_result(board, field, present)) return Fault{Fault::Kind::round_has_results, board.white};
  }
  const int number = static_cast<int>(event.rounds.size());
  for (Entrant& entrant : event.entrants) entrant.first_round = std::min(entrant.first_round, number);
  event.rounds.pop_back();
  return event;
}

}  // namespace crownhead::competition
