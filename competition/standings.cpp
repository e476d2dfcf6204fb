#include "competition/standings.hpp"

#include <utility>

#include "competition/field.hpp"
#include "competition/history.hpp"
#include "competition/keizer.hpp"
#include "competition/knockout.hpp"
#include "competition/performance.hpp"
#include "competition/ranking.hpp"
#include "competition/tie_breaks.hpp"
#include "competition/validity.hpp"

namespace crownhead::competition {
namespace {

/// Players who are level, in groups from the first down.
using Levels = std::vector<std::vector<int>>;

/// Splits each group by a value for each player, highest first.
Levels split_levels(Levels levels, const std::vector<double>& values) {
  Levels finer;
  for (std::vector<int>& level : levels) {
    rank_by(level, [&](int player) { return values[player]; });
    for (std::size_t at = 0; at < level.size(); ++at) {
      if (at == 0 || values[level[at]] != values[level[at - 1]]) finer.emplace_back();
      finer.back().push_back(level[at]);
    }
  }
  return finer;
}

/// For each player, a number that grows with each round of the knockout that they reach.
std::vector<double> rounds_reached(const Event& event, const Field& field) {
  std::vector<double> reached(field.size());
  const auto bracket = knockout_bracket(event, field);
  for (std::size_t column = 0; column < bracket.size(); ++column) {
    // A published round counts, even where a correction has since given its place to another.
    const auto paired =
        column < event.rounds.size() ? paired_in(event.rounds[column]) : std::vector<EntrantId>{};
    for (const EntrantId id : paired) reached[field.player(id)] = static_cast<double>(column + 1);
    for (const auto& id : bracket[column]) {
      if (id) reached[field.player(*id)] = static_cast<double>(column + 1);
    }
  }
  return reached;
}

std::vector<Performance> performances_in(const Event& event, const Field& field) {
  std::vector<Performance> performances(field.size());
  for (const Round& round : event.rounds) {
    for (const Board& board : round.boards) {
      const int first = field.player(board.white);
      const int second = field.player(board.black);
      for (std::size_t index = 0; index < board.games.size(); ++index) {
        performances[first].add(board.games[index], index % 2 == 0, field[second].rating);
        performances[second].add(board.games[index], index % 2 == 1, field[first].rating);
      }
    }
  }
  return performances;
}

}  // namespace

Checked<std::vector<Standing>> standings_of(const Event& event) {
  if (const auto fault = check_event(event)) return *fault;
  const Field field{event.entrants};
  const auto histories = histories_of(event, field, event.rounds.size());
  const auto performances = performances_in(event, field);
  std::vector<Standing> rows;
  std::vector<double> values;
  for (int player = 0; player < field.size(); ++player) {
    const History& own = histories[player];
    rows.push_back(
        {0, field[player].id, player + 1, own.points, own.board_points, {}, performances[player].rating()});
    values.push_back(own.points);
  }
  if (event.settings.system == System::knockout) values = rounds_reached(event, field);
  if (event.settings.system == System::keizer) {
    const Ladder ladder = keizer_ladder(event, field);
    for (int place = 0; place < field.size(); ++place) {
      const int player = ladder.ranking[place];
      rows[player].points = static_cast<Points>(ladder.sixths[player]) / 6;
      values[player] = -place;
    }
  }

  Levels levels = split_levels({field.players()}, values);
  for (const TieBreak tie_break : tie_breaks_of(event.settings)) {
    for (const std::vector<int>& level : levels) {
      const auto found = tie_break_values(tie_break, level, histories, field, event.settings.unplayed);
      for (std::size_t at = 0; at < level.size(); ++at) {
        values[level[at]] = found[at];
        rows[level[at]].tie_breaks.push_back(found[at]);
      }
    }
    levels = split_levels(std::move(levels), values);
  }

  std::vector<Standing> standings;
  for (const std::vector<int>& level : levels) {
    const int rank = static_cast<int>(standings.size()) + 1;
    for (const int player : level) {
      rows[player].rank = rank;
      standings.push_back(std::move(rows[player]));
    }
  }
  return standings;
}

}  // namespace crownhead::competition
