#include "competition/board.hpp"

namespace crownhead::competition {

Result swapped(Result result) {
  if (result == Result::white) return Result::black;
  return result == Result::black ? Result::white : result;
}

std::optional<Result> result_for_board(const std::vector<Game>& games, std::size_t index) {
  const auto result = games[index].result;
  if (!result || index % 2 == 0) return result;
  return swapped(*result);
}

Game outcome_of(const Board& board) {
  int lead = 0;
  bool forfeit = true;
  bool anybody_came = false;
  for (std::size_t index = 0; index < board.games.size(); ++index) {
    const auto result = result_for_board(board.games, index);
    if (!result) return {};
    if (result == Result::white) ++lead;
    if (result == Result::black) --lead;
    forfeit = forfeit && board.games[index].forfeit;
    anybody_came = anybody_came || result != Result::none;
  }
  if (lead != 0) return {lead > 0 ? Result::white : Result::black, forfeit};
  return {anybody_came ? Result::draw : Result::none, forfeit};
}

Points points_for(Result result, bool as_white, Scoring scoring) {
  if (result == Result::draw) return draw_points(scoring);
  return result == (as_white ? Result::white : Result::black) ? win_points(scoring) : 0;
}

Game game_without(bool white_missing, bool black_missing) {
  if (white_missing) return {black_missing ? Result::none : Result::black, true};
  return black_missing ? Game{Result::white, true} : Game{};
}

Board new_board(EntrantId white, EntrantId black, int games, bool white_missing, bool black_missing) {
  Board board{white, black, std::vector<Game>(games, game_without(white_missing, black_missing))};
  for (int index = 1; index < games; index += 2) {
    if (auto& result = board.games[index].result) result = swapped(*result);
  }
  return board;
}

}  // namespace crownhead::competition
