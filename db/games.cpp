#include "db/games.hpp"

#include "db/imports.hpp"
#include "db/meta.hpp"
#include "db/players.hpp"
#include "db/ratings.hpp"

namespace crownhead::db {
namespace {

using enum rules::Side;

std::optional<std::string_view> player_id(const std::optional<Seat>& seat) {
  return seat ? std::optional<std::string_view>{seat->player.id} : std::nullopt;
}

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

/// After a game's row was written whole, so that a result and its ratings share a transaction.
void settle_seats(Connection& connection, GameRecord& game) {
  load_seats(connection, game);
  settle_ratings(connection, game);
  load_seat_ratings(connection, game);
}

bool is_timed(const GameRecord& game) { return game.clock || game.paired; }

}  // namespace

void insert_game(Connection& connection, GameRecord& game) {
  add_players(connection, game);
  const rules::TimeControl clock = game.clock.value_or(rules::TimeControl{});
  connection.run(
      "INSERT INTO games (id, created_at, variant, opponent, level, rated, private, paired, invite, "
      "initial_fen,"
      " opening_plies, random_opening, clock_days, white_initial, white_increment, black_initial, "
      "black_increment,"
      " white, black, status, result, reason, ended_at, next_game, seq, rewound_at, ply, turn, turn_started,"
      " draw_offer, takeback_offer, rematch_offer, white_draw_ply, black_draw_ply, wake_at, moves, revision)"
      " VALUES (?,?,?,?,?,?,?,?,?,?, ?,?,?,?,?,?,?, ?,?,?,?,?,?,?,?,?,?,?,?, ?,?,?,?,?,?,?,?)",
      game.id, game.created_at, game.variant, game.opponent, game.level, game.rated, game.is_private,
      game.paired, game.invite, game.initial_fen, game.opening_plies, game.random_opening,
      game.clock ? std::optional{clock.days} : std::nullopt, clock.allowance[white].initial,
      clock.allowance[white].increment, clock.allowance[black].initial, clock.allowance[black].increment,
      player_id(game.seats[white]), player_id(game.seats[black]), game.status, game.result, game.reason,
      game.ended_at, game.next_game, game.seq, game.rewound_at, game.ply, game.turn, game.turn_started,
      game.offers[0], game.offers[1], game.offers[2], game.draw_offered_at[white],
      game.draw_offered_at[black], game.wake_at, Blob{game.moves}, game.revision);
  if (is_timed(game)) save_play_time(connection, game.turn_started);
  settle_seats(connection, game);
}

void update_game(Connection& connection, GameRecord& game) {
  add_players(connection, game);
  update_progress(connection, Progress::of(game));
  connection.run(
      "UPDATE games SET white = ?, black = ?, status = ?, result = ?, reason = ?, ended_at = ?, next_game = ?"
      " WHERE id = ?",
      player_id(game.seats[white]), player_id(game.seats[black]), game.status, game.result, game.reason,
      game.ended_at, game.next_game, game.id);
  settle_seats(connection, game);
}

Progress Progress::of(const GameRecord& game) {
  return {game.id,    game.seq,          game.rewound_at, game.opening_plies,   game.ply,
          game.turn,  game.turn_started, game.offers,     game.draw_offered_at, game.wake_at,
          game.moves, is_timed(game)};
}

void update_progress(Connection& connection, const Progress& progress) {
  // OR FAIL spares SQLite a copy of the page for undoing this statement alone. The writer undoes it all.
  const int changed = connection.run(
      "UPDATE OR FAIL games SET seq = ?, rewound_at = ?, opening_plies = ?, ply = ?, turn = ?,"
      " turn_started = ?, draw_offer = ?, takeback_offer = ?, rematch_offer = ?, white_draw_ply = ?,"
      " black_draw_ply = ?, moves = ? WHERE id = ?",
      progress.seq, progress.rewound_at, progress.opening_plies, progress.ply, progress.turn,
      progress.turn_started, progress.offers[0], progress.offers[1], progress.offers[2],
      progress.draw_offered_at[white], progress.draw_offered_at[black], Blob{progress.moves}, progress.game);
  if (progress.moves_wake_at)
    connection.run("UPDATE OR FAIL games SET wake_at = ? WHERE id = ?", progress.wake_at, progress.game);
  if (changed != 1) throw Error{"game " + progress.game + " is not stored", false};
  // A restart must not find play time behind the start of a turn.
  if (progress.timed) save_play_time(connection, progress.turn_started);
}

std::optional<GameRecord> load_game(Connection& connection, std::string_view id) {
  Statement row = connection.query(
      "SELECT id, created_at, variant, opponent, level, rated, private, paired, invite, initial_fen, "
      "opening_plies,"
      " random_opening, clock_days, white_initial, white_increment, black_initial, black_increment, white, "
      "black,"
      " status, result, reason, ended_at, next_game, seq, rewound_at, ply, turn, turn_started, draw_offer,"
      " takeback_offer, rematch_offer, white_draw_ply, black_draw_ply, wake_at, moves, revision"
      " FROM games WHERE id = ?",
      id);
  if (!row.step()) return std::nullopt;

  GameRecord game;
  std::optional<int> days;
  rules::BySide<rules::Allowance> allowance;
  rules::BySide<std::optional<std::string>> players;
  row.read(game.id, game.created_at, game.variant, game.opponent, game.level, game.rated, game.is_private,
           game.paired, game.invite, game.initial_fen, game.opening_plies, game.random_opening, days,
           allowance[white].initial, allowance[white].increment, allowance[black].initial,
           allowance[black].increment, players[white], players[black], game.status, game.result, game.reason,
           game.ended_at, game.next_game, game.seq, game.rewound_at, game.ply, game.turn, game.turn_started,
           game.offers[0], game.offers[1], game.offers[2], game.draw_offered_at[white],
           game.draw_offered_at[black], game.wake_at, game.moves, game.revision);
  if (days) game.clock = rules::TimeControl{allowance, *days};
  for (const rules::Side side : rules::both_sides) {
    if (players[side]) game.seats[side] = Seat{.player = {.id = *players[side]}};
  }
  load_seats(connection, game);
  load_seat_ratings(connection, game);
  if (game.opponent == Opponent::import) load_import_seats(connection, game);
  return game;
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
  Statement row = connection.query(
      "SELECT id FROM games WHERE white = ?1 AND status < 2 AND opponent = 0 UNION ALL "
      "SELECT id FROM games WHERE black = ?1 AND status < 2 AND opponent = 0",
      player);
  std::vector<std::string> ids;
  while (row.step()) ids.push_back(row.get<std::string>(0));
  return ids;
}

}  // namespace crownhead::db
