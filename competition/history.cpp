#include "competition/history.hpp"

namespace crownhead::competition {
namespace {

void add_board(History& history, const Board& board, Encounter encounter, Scoring scoring) {
  for (std::size_t index = 0; index < board.games.size(); ++index) {
    if (const auto result = result_for_board(board.games, index)) {
      history.board_points += points_for(*result, encounter.as_white, scoring);
    }
  }
  const auto [result, forfeit] = outcome_of(board);
  if (!result) return;
  encounter.played = !forfeit;
  encounter.won = result == (encounter.as_white ? Result::white : Result::black);
  encounter.drawn = result == Result::draw;
  encounter.points = points_for(*result, encounter.as_white, scoring);
  history.points += encounter.points;
  history.encounters.push_back(encounter);
}

}  // namespace

std::vector<History> histories_of(const Event& event, const Field& field, std::size_t rounds) {
  const Settings& settings = event.settings;
  const Points bye = settings.system == System::swiss ? win_points(settings.scoring) : 0;
  std::vector<History> histories(field.size());
  for (int number = 0; number < static_cast<int>(rounds); ++number) {
    const Round& round = event.rounds[number];
    for (History& history : histories) history.points_before.push_back(history.points);
    for (const Board& board : round.boards) {
      const int white = field.player(board.white);
      const int black = field.player(board.black);
      add_board(histories[white], board, {number, black, true}, settings.scoring);
      add_board(histories[black], board, {number, white, false}, settings.scoring);
    }
    for (const EntrantId id : round.byes) {
      History& history = histories[field.player(id)];
      ++history.byes;
      history.points += bye;
      history.board_points += bye * settings.games_per_board;
    }
    for (const Grant& grant : round.grants) histories[field.player(grant.entrant)].points += grant.points;
  }
  return histories;
}

}  // namespace crownhead::competition
