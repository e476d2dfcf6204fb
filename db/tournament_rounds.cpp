#include "db/tournament_rounds.hpp"

#include <set>

#include "db/store/columns.hpp"

namespace crownhead::db {

std::vector<Round> load_rounds(Connection& connection, std::string_view tournament) {
  auto rounds = select_rows<Round>(connection, "FROM rounds WHERE tournament = ? ORDER BY round", tournament);
  for (Mark& mark : select_rows<Mark>(connection, "FROM round_marks WHERE tournament = ?", tournament))
    rounds.at(mark.round - 1).marks.push_back(std::move(mark));
  for (Board& board :
       select_rows<Board>(connection, "FROM boards WHERE tournament = ? ORDER BY round, board", tournament))
    rounds.at(board.round - 1).boards.push_back(std::move(board));
  for (BoardGame& game : select_rows<BoardGame>(
           connection, "FROM board_games WHERE tournament = ? ORDER BY round, board, nth", tournament))
    rounds.at(game.round - 1).boards.at(game.board - 1).games.push_back(std::move(game));
  return rounds;
}

int count_rounds(Connection& connection, std::string_view tournament) {
  return connection.first<int>("SELECT max(round) FROM rounds WHERE tournament = ?", tournament).value_or(0);
}

bool has_started(Connection& connection, std::string_view tournament, int round) {
  return connection.any("SELECT 1 FROM rounds WHERE tournament = ? AND round = ? AND started", tournament,
                        round);
}

void insert_round(Connection& connection, const Round& round) {
  insert_row(connection, "INSERT INTO rounds", round);
  for (const Mark& mark : round.marks) insert_row(connection, "INSERT INTO round_marks", mark);
  for (const Board& board : round.boards) {
    insert_row(connection, "INSERT INTO boards", board);
    for (const BoardGame& game : board.games) insert_row(connection, "INSERT INTO board_games", game);
  }
}

void delete_round(Connection& connection, const Round& round, const Round* kept) {
  std::set<std::optional<std::string>> staying;
  for (const Board& board : kept != nullptr ? kept->boards : std::vector<Board>{}) {
    for (const BoardGame& game : board.games) staying.insert(game.game);
  }
  for (const Board& board : round.boards) {
    for (const BoardGame& game : board.games) {
      if (game.playing && !staying.contains(game.game)) call_off(connection, game);
    }
  }
  connection.run("DELETE FROM rounds WHERE tournament = ? AND round = ?", round.tournament, round.number);
}

void start_round(Connection& connection, std::string_view tournament, int round, bool games_are_due) {
  connection.run("UPDATE rounds SET started = 1 WHERE tournament = ? AND round = ?", tournament, round);
  if (games_are_due)
    connection.run("UPDATE board_games SET due = 1 WHERE tournament = ? AND round = ? AND result IS NULL",
                   tournament, round);
}

void set_grant(Connection& connection, const Round& round, EntrantId entrant, std::optional<double> points) {
  connection.run("DELETE FROM round_marks WHERE tournament = ? AND round = ? AND kind = ? AND entrant = ?",
                 round.tournament, round.number, Mark::grant, entrant);
  if (points)
    insert_row(connection, "INSERT INTO round_marks",
               Mark{round.tournament, round.number, Mark::grant, entrant, *points});
}

std::optional<Board> load_board(Connection& connection, std::string_view tournament, std::int64_t round,
                                std::int64_t number) {
  const std::string where = " WHERE tournament = ? AND round = ? AND board = ?";
  auto board = select_row<Board>(connection, "FROM boards" + where, tournament, round, number);
  if (board)
    board->games = select_rows<BoardGame>(connection, "FROM board_games" + where + " ORDER BY nth",
                                          tournament, round, number);
  return board;
}

void save_board(Connection& connection, const Board& board) {
  insert_row(connection, "INSERT INTO boards", board,
             "ON CONFLICT DO UPDATE SET awarded_to = excluded.awarded_to");
  const std::string surplus = "FROM board_games WHERE tournament = ? AND round = ? AND board = ? AND nth > ?";
  for (const BoardGame& game : select_rows<BoardGame>(connection, surplus + " AND playing", board.tournament,
                                                      board.round, board.number, board.games.size()))
    call_off(connection, game);
  connection.run("DELETE " + surplus, board.tournament, board.round, board.number, board.games.size());
  for (const BoardGame& game : board.games) save_board_game(connection, game);
}

bool has_board(Connection& connection, const Entrant& entrant) {
  return connection.any(
      "SELECT 1 FROM board_games WHERE tournament = ?1 AND ?2 IN (white, black) UNION ALL "
      "SELECT 1 FROM boards WHERE tournament = ?1 AND ?2 IN (white, black) UNION ALL "
      "SELECT 1 FROM round_marks WHERE tournament = ?1 AND entrant = ?2 AND kind = ?3",
      entrant.tournament, entrant.id, Mark::bye);
}

std::optional<BoardGame> board_game_of(Connection& connection, std::string_view game) {
  return select_row<BoardGame>(connection, "FROM board_games WHERE game = ?", game);
}

void save_board_game(Connection& connection, const BoardGame& game) {
  insert_row(connection, "REPLACE INTO board_games", game);
}

void call_off(Connection& connection, const BoardGame& game) {
  connection.run("INSERT OR IGNORE INTO called_off_games (game, tournament) VALUES (?, ?)", game.game,
                 game.tournament);
}

std::vector<std::string> called_off_games(Connection& connection, std::string_view tournament) {
  return connection.all("SELECT game FROM called_off_games WHERE tournament = ?", tournament);
}

void forget_called_off(Connection& connection, std::string_view game) {
  connection.run("DELETE FROM called_off_games WHERE game = ?", game);
}

std::vector<std::string> games_in_play(Connection& connection, std::string_view tournament, bool paused) {
  return connection.all(
      "SELECT game FROM board_games INDEXED BY board_games_in_play JOIN games ON id = game"
      " WHERE tournament = ? AND playing AND (paused_at IS NOT NULL) = ?",
      tournament, paused);
}

std::vector<std::pair<std::string, std::string>> seats_without_a_move(Connection& connection) {
  Statement row = connection.query(
      "SELECT id, games.white, games.black FROM board_games INDEXED BY board_games_in_play JOIN games ON id "
      "= game"
      " WHERE playing AND ply < opening_plies + 2 AND coalesce(clock_days, 0) = 0");
  std::vector<std::pair<std::string, std::string>> seats;
  for (std::string game, white, black; row.step();) {
    row.read(game, white, black);
    seats.insert(seats.end(), {{white, game}, {black, game}});
  }
  return seats;
}

}  // namespace crownhead::db
