// A tournament's rounds, boards and games. The writing functions belong inside a transaction.
#pragma once

#include <string_view>

#include "db/store/connection.hpp"
#include "db/tournament_records.hpp"

namespace crownhead::db {

void each_column(Round& round, const auto& visit) {
  visit("tournament", round.tournament);
  visit("round", round.number);
  visit("started", round.started);
  visit("opening", round.opening);
}

void each_column(Mark& mark, const auto& visit) {
  visit("tournament", mark.tournament);
  visit("round", mark.round);
  visit("kind", mark.kind);
  visit("entrant", mark.entrant);
  visit("points", mark.points);
}

void each_column(Board& board, const auto& visit) {
  visit("tournament", board.tournament);
  visit("round", board.round);
  visit("board", board.number);
  visit("white", board.white);
  visit("black", board.black);
  visit("awarded_to", board.awarded_to);
}

void each_column(BoardGame& game, const auto& visit) {
  visit("tournament", game.tournament);
  visit("round", game.round);
  visit("board", game.board);
  visit("nth", game.nth);
  visit("white", game.white);
  visit("black", game.black);
  visit("play_off", game.play_off);
  visit("online", game.online);
  visit("due", game.due);
  visit("game", game.game);
  visit("playing", game.playing);
  visit("result", game.result);
  visit("forfeit", game.forfeit);
  visit("ended_at", game.ended_at);
  visit("late", game.late);
  visit("removed", game.removed);
  visit("ready_by", game.ready_by);
  visit("ready_at", game.ready_at);
  visit("version", game.version);
}

/// All of them, with their boards and marks.
std::vector<Round> load_rounds(Connection& connection, std::string_view tournament);
int count_rounds(Connection& connection, std::string_view tournament);
bool has_started(Connection& connection, std::string_view tournament, int round);
void insert_round(Connection& connection, const Round& round);
/// Its games that are in play are called off, but for those that `kept` has.
void delete_round(Connection& connection, const Round& round, const Round* kept = nullptr);
/// Unless its games are played in free order, they are then due.
void start_round(Connection& connection, std::string_view tournament, int round, bool games_are_due);
void set_grant(Connection& connection, const Round& round, EntrantId entrant, std::optional<double> points);

std::optional<Board> load_board(Connection& connection, std::string_view tournament, std::int64_t round,
                                std::int64_t number);
/// A new one, or a change of it and of its games. Games that it no longer has are deleted, and called off.
void save_board(Connection& connection, const Board& board);
bool has_board(Connection& connection, const Entrant& entrant);

std::optional<BoardGame> board_game_of(Connection& connection, std::string_view game);
void save_board_game(Connection& connection, const BoardGame& game);

/// Notes that a game in play has lost its board. It stays noted until it has ended.
void call_off(Connection& connection, const BoardGame& game);
std::vector<std::string> called_off_games(Connection& connection, std::string_view tournament);
void forget_called_off(Connection& connection, std::string_view game);
/// Those in play that are paused, or those that are not.
std::vector<std::string> games_in_play(Connection& connection, std::string_view tournament, bool paused);

/// The player and the game of each seat in a game in play, not by correspondence, that lacks a first move.
std::vector<std::pair<std::string, std::string>> seats_without_a_move(Connection& connection);

}  // namespace crownhead::db
