#include "competition/validity.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace crownhead::competition {
namespace {

bool within(int value, int least, int most) { return least <= value && value <= most; }

std::optional<Fault> check_settings(const Settings& settings) {
  const KeizerSettings& keizer = settings.keizer;
  const auto bad = [](int limit) { return Fault{.kind = Fault::Kind::bad_setting, .limit = limit}; };
  if (!within(settings.cycles, 1, 2)) return bad(2);
  if (!within(settings.games_per_board, 1, max_games_per_board)) return bad(max_games_per_board);
  if (!within(keizer.top_value.value_or(1), 1, max_keizer_value)) return bad(max_keizer_value);
  if (!within(keizer.memory, 0, max_keizer_memory)) return bad(max_keizer_memory);
  if (!within(keizer.absent_sixths, 0, 6) || !within(keizer.odd_sixths, 0, 6)) return bad(6);
  if (settings.rounds.value_or(1) < 1) return Fault{Fault::Kind::bad_setting};
  if (const auto& list = settings.tie_breaks) {
    if (std::set(list->begin(), list->end()).size() != list->size()) return Fault{Fault::Kind::bad_setting};
  }
  return {};
}

std::optional<Fault> check_board(const Board& board, const Settings& settings) {
  if (std::ssize(board.games) != settings.games_per_board) return Fault{Fault::Kind::bad_result};
  for (const auto* games : {&board.games, &board.play_off}) {
    for (const Game& game : *games) {
      if (const auto fault = check_game(game)) return fault;
    }
  }
  if (board.awarded_to && board.awarded_to != board.white && board.awarded_to != board.black) {
    return Fault{Fault::Kind::bad_result, board.awarded_to};
  }
  return {};
}

std::optional<Fault> check_round(const Round& round, const Field& field, const Settings& settings) {
  const std::vector<EntrantId> paired = paired_in(round);
  if (const auto fault = check_names(field, paired)) return fault;
  // Elsewhere an absent player may have a board to forfeit. In a Keizer, they would score twice.
  std::vector<EntrantId> apart = round.absent;
  if (settings.system == System::keizer) apart.insert(apart.end(), paired.begin(), paired.end());
  if (const auto fault = check_names(field, apart)) return fault;
  for (const Board& board : round.boards) {
    if (const auto fault = check_board(board, settings)) return fault;
  }
  const Points most = settings.system == System::keizer ? max_keizer_value : win_points(settings.scoring);
  std::vector<EntrantId> granted;
  for (const auto& [id, points] : round.grants) {
    const bool is_paired = std::find(paired.begin(), paired.end(), id) != paired.end();
    if (is_paired || points < 0 || points > most || std::floor(points * 2) != points * 2) {
      return Fault{Fault::Kind::bad_grant, id};
    }
    granted.push_back(id);
  }
  return check_names(field, granted);
}

}  // namespace

std::optional<Fault> check_event(const Event& event) {
  const Settings& settings = event.settings;
  if (const auto fault = check_settings(settings)) return fault;
  const int most_rounds = settings.system == System::swiss ? max_swiss_rounds : max_rounds;
  if (std::ssize(event.rounds) > most_rounds || settings.rounds > most_rounds) {
    return Fault{.kind = Fault::Kind::too_many_rounds, .limit = most_rounds};
  }
  const int most_entrants = settings.system == System::round_robin ? max_round_robin_entrants : max_entrants;
  if (const auto fault = check_entrants(event.entrants, most_entrants)) return fault;
  for (const Entrant& entrant : event.entrants) {
    if (!within(entrant.first_round, 1, static_cast<int>(event.rounds.size()) + 1)) {
      return Fault{Fault::Kind::no_such_round, entrant.id};
    }
  }
  const Field field{event.entrants};
  for (const Round& round : event.rounds) {
    if (const auto fault = check_round(round, field, settings)) return fault;
  }
  return {};
}

std::optional<Fault> check_entrants(const std::vector<Entrant>& entrants, int limit) {
  if (std::ssize(entrants) > limit) return Fault{.kind = Fault::Kind::too_many_entrants, .limit = limit};
  std::set<EntrantId> seen;
  for (const Entrant& entrant : entrants) {
    if (!seen.insert(entrant.id).second) return Fault{Fault::Kind::repeated_entrant, entrant.id};
  }
  return {};
}

std::optional<Fault> check_names(const Field& field, const std::vector<EntrantId>& ids) {
  std::vector<bool> seen(field.size());
  for (const EntrantId id : ids) {
    if (!field.has(id)) return Fault{Fault::Kind::unknown_entrant, id};
    const int player = field.player(id);
    if (seen[player]) return Fault{Fault::Kind::repeated_entrant, id};
    seen[player] = true;
  }
  return {};
}

std::optional<Fault> check_game(const Game& game) {
  const bool sound = game.forfeit ? game.result && game.result != Result::draw : game.result != Result::none;
  if (!sound) return Fault{Fault::Kind::bad_result};
  return {};
}

std::vector<EntrantId> paired_in(const Round& round) {
  std::vector<EntrantId> paired = round.byes;
  for (const Board& board : round.boards) {
    paired.push_back(board.white);
    paired.push_back(board.black);
  }
  return paired;
}

}  // namespace crownhead::competition
