#include "competition/knockout.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "competition/colours.hpp"
#include "competition/history.hpp"

namespace crownhead::competition {
namespace {

BracketColumn first_column(const Field& field) {
  std::vector<int> starters = field.players();
  std::erase_if(starters, [&](int player) { return field[player].first_round > 1; });
  // Each doubling puts a seed beside the one that makes their sum the same on every board.
  std::vector<std::size_t> seeds{0};
  while (seeds.size() < starters.size()) {
    std::vector<std::size_t> doubled;
    for (const std::size_t seed : seeds) {
      doubled.push_back(seed);
      doubled.push_back((2 * seeds.size()) - 1 - seed);
    }
    seeds = std::move(doubled);
  }
  BracketColumn column(seeds.size());
  for (std::size_t line = 0; line < seeds.size(); ++line) {
    if (seeds[line] < starters.size()) column[line] = field[starters[seeds[line]]].id;
  }
  return column;
}

/// The stored round is the truth, even if it was changed by hand or an earlier result was corrected. So a
/// board that does not fit the bracket takes the first line that is left.
BracketColumn column_after(const BracketColumn& before, const Round& round) {
  std::map<EntrantId, std::size_t> next_lines;
  for (std::size_t line = 0; line < before.size(); ++line) {
    if (before[line]) next_lines[*before[line]] = line / 2;
  }
  BracketColumn column((before.size() + 1) / 2);
  std::vector<bool> taken(column.size());
  const auto place = [&](EntrantId player, std::optional<EntrantId> winner) {
    const auto line = next_lines.find(player);
    if (line == next_lines.end() || taken[line->second]) return false;
    taken[line->second] = true;
    column[line->second] = winner;
    return true;
  };
  BracketColumn strays;
  for (const Board& board : round.boards) {
    const auto winner = who_advances(board);
    if (!place(board.white, winner) && !place(board.black, winner)) strays.push_back(winner);
  }
  for (const EntrantId id : round.byes) {
    if (!place(id, id)) strays.emplace_back(id);
  }
  std::size_t line = 0;
  for (const auto& winner : strays) {
    while (line < taken.size() && taken[line]) ++line;
    if (line == column.size()) column.emplace_back();
    column[line++] = winner;
  }
  return column;
}

}  // namespace

bool is_unsettled_tie(const Board& board) {
  return outcome_of(board).result == Result::draw && !who_advances(board);
}

std::optional<EntrantId> who_advances(const Board& board) {
  auto result = outcome_of(board).result;
  if (result == Result::draw && board.awarded_to) return board.awarded_to;
  for (std::size_t index = 0; result == Result::draw && index < board.play_off.size(); ++index) {
    result = result_for_board(board.play_off, index);
    if (result && board.games.size() % 2 == 1) result = swapped(*result);
  }
  if (result == Result::white) return board.white;
  if (result == Result::black) return board.black;
  return {};
}

std::vector<BracketColumn> knockout_bracket(const Event& event, const Field& field) {
  std::vector<BracketColumn> bracket{first_column(field)};
  for (const Round& round : event.rounds) bracket.push_back(column_after(bracket.back(), round));
  return bracket;
}

Round pair_knockout(const Event& event, const Field& field, const std::vector<bool>& present) {
  const auto histories = histories_of(event, field, event.rounds.size());
  BracketColumn column = knockout_bracket(event, field).back();
  if (column.size() % 2 == 1) column.emplace_back();
  Round round;
  for (std::size_t line = 0; line < column.size(); line += 2) {
    const auto upper = column[line];
    const auto lower = column[line + 1];
    if (upper && lower) {
      int white = std::min(field.player(*upper), field.player(*lower));
      int black = std::max(field.player(*upper), field.player(*lower));
      if (!seat(colours_of(histories[white]), colours_of(histories[black]), true).higher_is_white)
        std::swap(white, black);
      round.boards.push_back(new_board(field[white].id, field[black].id, event.settings.games_per_board,
                                       !present[white], !present[black]));
    } else if (upper || lower) {
      round.byes.push_back(upper ? *upper : *lower);
    }
  }
  return round;
}

}  // namespace crownhead::competition
