#include "db/games.hpp"

#include "db/imports.hpp"
#include "db/meta.hpp"
#include "db/players.hpp"
#include "db/ratings.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {
namespace {

using enum rules::Side;

/// The columns that a move changes, of a `GameRecord` or a `Progress`.
void progress_columns(auto& game, const auto& visit) {
  visit("seq", game.seq);
  visit("rewound_at", game.rewound_at);
  visit("opening_plies", game.opening_plies);
  visit("ply", game.ply);
  visit("turn", game.turn);
  visit("turn_started", game.turn_started);
  visit("draw_offer", game.offers[0]);
  visit("takeback_offer", game.offers[1]);
  visit("rematch_offer", game.offers[2]);
  visit("white_draw_ply", game.draw_offered_at[white]);
  visit("black_draw_ply", game.draw_offered_at[black]);
  visit("moves", BlobField{game.moves});
}

/// All of a game's row but its id.
struct GameRow {
  static GameRow of(const GameRecord& game) {
    GameRow row{game, TermsColumns::of(game)};
    for (const rules::Side side : rules::both_sides) {
      if (game.seats[side]) row.players[side] = game.seats[side]->player.id;
    }
    return row;
  }

  void each_column(const auto& visit) {
    visit("created_at", game.created_at);

    visit("revision", game.revision);
    visit("opponent", game.opponent);
    visit("level", game.level);

    visit("private", game.is_private);
    visit("paired", game.paired);
    visit("invite", game.invite);
    visit("initial_fen", game.initial_fen);

    terms.each_column(visit);
    visit("origin", game.origin.kind);
    visit("origin_id", game.origin.id);
    visit("barred", game.origin.bars);
    visit("first_move_wait", game.origin.first_move_wait);
    visit("draws_from_move", game.origin.draws_from_move);
    visit("speed", game.speed);
    visit("paused_at", game.paused_at);
    visit("white", players[white]);
    visit("black", players[black]);
    visit("status", game.status);
    visit("result", game.result);
    visit("reason", game.reason);
    visit("abort_cause", game.abort_cause);
    visit("aborted_by", game.aborted_by);
    visit("ended_at", game.ended_at);
    visit("next_game", game.next_game);
    visit("wake_at", game.wake_at);
    progress_columns(game, visit);
  }

  GameRecord game;
  TermsColumns terms;
  rules::BySide<std::optional<std::string>> players;
};

void add_players(Connection& connection, const GameRecord& game) {
  for (const auto& seat : game.seats.values) {
    if (seat) add_player(connection, seat->player);
  }
}

/// Fills in each seat from the player's id.
void load_seats(Connection& connection, GameRecord& game) {
  for (auto& seat : game.seats.values) {
    if (seat) seat->player = load_player(connection, seat->player.id).value_or(seat->player);
  }
}

bool is_timed(const GameRecord& game) { return game.clock || game.paired; }

/// `sql` takes the row's columns, and then the id. A result and its ratings thus share a transaction.
void write_whole(Connection& connection, std::string_view sql, GameRecord& game) {
  add_players(connection, game);
  if (run_with_row(connection, sql, GameRow::of(game), game.id) != 1)
    throw Error{"game " + game.id + " is not stored", false};
  if (is_timed(game)) save_play_time(connection, game.turn_started);
  load_seats(connection, game);
  settle_ratings(connection, game);
  load_seat_ratings(connection, game);
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): columns.hpp would not find it in an unnamed namespace.
void each_column(Progress& progress, const auto& visit) { progress_columns(progress, visit); }

void insert_game(Connection& connection, GameRecord& game) {
  const auto& [names, marks] = columns_of<GameRow>();
  static const std::string sql = "INSERT INTO games (" + names + ", id) VALUES (" + marks + ", ?)";
  write_whole(connection, sql, game);
}

void update_game(Connection& connection, GameRecord& game) {
  const auto& [names, marks] = columns_of<GameRow>();
  static const std::string sql = "UPDATE games SET (" + names + ") = (" + marks + ") WHERE id = ?";
  write_whole(connection, sql, game);
}

Progress Progress::of(const GameRecord& game) {
  return {game.id,    game.seq,          game.rewound_at, game.opening_plies,   game.ply,
          game.turn,  game.turn_started, game.offers,     game.draw_offered_at, game.wake_at,
          game.moves, is_timed(game)};
}

void update_progress(Connection& connection, const Progress& progress) {
  // OR FAIL spares SQLite a copy of the page for undoing this statement alone. The writer undoes it all.
  const auto& [names, marks] = columns_of<Progress>();
  static const std::string sql = "UPDATE OR FAIL games SET (" + names + ") = (" + marks + ") WHERE id = ?";
  const int changed = run_with_row(connection, sql, progress, progress.game);
  if (progress.moves_wake_at) set_wake_at(connection, progress.game, progress.wake_at);
  if (changed != 1) throw Error{"game " + progress.game + " is not stored", false};
  // A restart must not find play time behind the start of a turn.
  if (progress.timed) save_play_time(connection, progress.turn_started);
}

void set_wake_at(Connection& connection, std::string_view id, std::optional<Instant> wake_at) {
  connection.run("UPDATE OR FAIL games SET wake_at = ? WHERE id = ?", wake_at, id);
}

std::optional<GameRecord> load_game(Connection& connection, std::string_view id) {
  auto found = select_row<GameRow>(connection, "FROM games WHERE id = ?", id);
  if (!found) return std::nullopt;

  auto& [game, terms, players] = *found;
  game.id = id;
  game.terms() = terms.read();
  for (const rules::Side side : rules::both_sides) {
    if (players[side]) game.seats[side] = Seat{.player = {.id = *players[side]}};
  }
  load_seats(connection, game);
  load_seat_ratings(connection, game);
  if (game.opponent == Opponent::import) load_import_seats(connection, game);
  return std::move(game);
}

std::optional<std::string> delete_game(Connection& connection, std::string_view id) {
  unrate_game(connection, id);
  connection.run("DELETE FROM games WHERE id = ?", id);
  return connection.first<std::string>("UPDATE games SET next_game = NULL WHERE next_game = ? RETURNING id",
                                       id);
}

Wakeups games_to_wake(Connection& connection, Instant until, int most) {
  Wakeups wakeups;
  Statement row = connection.query(
      "SELECT id, wake_at FROM games WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT ?", most);
  while (row.step()) {
    const auto wake_at = row.get<Instant>(1);
    if (!wakeups.earliest) wakeups.earliest = wake_at;
    if (wake_at > until) break;
    wakeups.due.push_back(row.get<std::string>(0));
  }
  return wakeups;
}

std::vector<std::string> open_games_of(Connection& connection, std::string_view player) {
  return connection.all(
      "SELECT id FROM games WHERE white = ?1 AND status < 2 AND opponent = 0 UNION ALL "
      "SELECT id FROM games WHERE black = ?1 AND status < 2 AND opponent = 0",
      player);
}

bool has_open_games(Connection& connection, std::string_view player, int count) {
  return connection.any(
      "SELECT 1 FROM games WHERE white = ?1 AND status < 2 AND opponent = 0 UNION ALL "
      "SELECT 1 FROM games WHERE black = ?1 AND status < 2 AND opponent = 0 LIMIT 1 OFFSET ?2",
      player, count - 1);
}

std::vector<std::string> rematches_offered_to(Connection& connection, std::string_view player, int most) {
  return connection.all(
      "SELECT id FROM (SELECT id, number FROM games INDEXED BY finished_correspondence_as_white"
      "  WHERE white = ?1 AND clock_days > 0 AND status = 2 AND rematch_offer = ?3"
      " UNION ALL SELECT id, number FROM games INDEXED BY finished_correspondence_as_black"
      "  WHERE black = ?1 AND clock_days > 0 AND status = 2 AND rematch_offer = ?2) ORDER BY number DESC "
      "LIMIT ?4",
      player, white, black, most);
}

}  // namespace crownhead::db
