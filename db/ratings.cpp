#include "db/ratings.hpp"

#include <algorithm>
#include <cmath>

#include "db/players.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {
namespace {

using rules::Result;
using rules::Side;

constexpr double tau = 0.75;
constexpr double highest_established_deviation = 110;
/// Each game is a rating period of its own, and so is this much time without one. A regular player's
/// deviation of 60 then turns provisional after about a year away.
constexpr std::chrono::duration<double> idle_period = std::chrono::days{5};

std::int64_t seconds_of(Date date) { return date.time_since_epoch().count(); }

struct RatingRow {
  void each_column(const auto& visit) {
    visit("player", player);
    visit("variant", rating.variant);
    visit("rating", rating.glicko.rating);
    visit("deviation", rating.glicko.deviation);
    visit("volatility", rating.glicko.volatility);
    visit("wins", rating.wins);
    visit("draws", rating.draws);
    visit("losses", rating.losses);
    visit("rated_at", rated_at);
    visit("established_until", established_until);
  }

  Rating as_of(Date now) const {
    Rating idle = rating;
    idle.glicko = after_idling(rating.glicko, std::chrono::seconds{seconds_of(now) - rated_at} / idle_period);
    return idle;
  }

  std::string player;
  Rating rating;
  std::int64_t rated_at;
  std::int64_t established_until;
};

Rating load_rating(Connection& connection, std::string_view player, rules::Variant variant, Date now) {
  const auto row =
      select_row<RatingRow>(connection, "FROM ratings WHERE player = ? AND variant = ?", player, variant);
  return row ? row->as_of(now) : Rating{.variant = variant};
}

void save_rating(Connection& connection, const std::string& player, const Rating& rating, Date now) {
  const double established_for =
      periods_until(rating.glicko, highest_established_deviation) * idle_period.count();
  const auto until = rating.provisional() ? 0 : seconds_of(now) + static_cast<std::int64_t>(established_for);
  insert_row(connection, "INSERT OR REPLACE INTO ratings", RatingRow{player, rating, seconds_of(now), until});
}

bool has_account(const std::optional<Seat>& seat) { return seat && seat->player.kind != PlayerKind::guest; }

void note_start(Connection& connection, const GameRecord& game, Date now) {
  for (const Side side : rules::both_sides) {
    if (!has_account(game.seats[side])) continue;
    const std::string& player = game.seats[side]->player.id;
    const SeatRating rating = rating_of(connection, player, game.variant, now);
    connection.run(
        "INSERT INTO seat_ratings (game, side, player, variant, rating, provisional) VALUES (?,?,?,?,?,?)"
        " ON CONFLICT DO NOTHING",
        game.id, side, player, game.variant, rating.value, rating.provisional);
  }
}

/// Counts a game with this result, and gives its score.
double tally(Rating& rating, Side side, Result result) {
  const bool drawn = result == Result::draw;
  const bool won = result == win_for(side);
  (drawn ? rating.draws : won ? rating.wins : rating.losses) += 1;
  return drawn ? 0.5 : won ? 1 : 0;
}

void rate(Connection& connection, const GameRecord& game, Date now) {
  rules::BySide<Rating> before;
  for (const Side side : rules::both_sides) {
    before[side] = load_rating(connection, game.seats[side]->player.id, game.variant, now);
  }
  for (const Side side : rules::both_sides) {
    const std::string& player = game.seats[side]->player.id;
    Rating after = before[side];
    const Encounter encounter{before[other(side)].glicko, tally(after, side, *game.result)};
    after.glicko = after_games(after.glicko, {&encounter, 1}, tau);
    const int first_time = connection.run(
        "UPDATE seat_ratings SET change = ?, rating_after = ?, rated_at = ?, nth = 1 + coalesce("
        "(SELECT max(nth) FROM seat_ratings WHERE player = ? AND variant = ? AND nth IS NOT NULL), 0)"
        " WHERE game = ? AND side = ? AND change IS NULL",
        after.value() - before[side].value(), after.value(), seconds_of(now), player, game.variant, game.id,
        side);
    if (first_time != 0) save_rating(connection, player, after, now);
  }
}

std::vector<RatingChange> changes_from(Statement row) {
  std::vector<RatingChange> changes;
  while (row.step()) {
    RatingChange& change = changes.emplace_back();
    row.read(change.game, change.side, change.player, change.points);
  }
  return changes;
}

void unrate_seat(Connection& connection, std::string_view game_id, Side side) {
  Statement row = connection.query(
      "SELECT player, games.variant, result, change, nth FROM seat_ratings JOIN games ON id = game"
      " WHERE game = ? AND side = ? AND nth IS NOT NULL",
      game_id, side);
  if (!row.step()) return;
  std::string player;
  Rating lost;
  Result result{};
  int change = 0;
  int nth = 0;
  row.read(player, lost.variant, result, change, nth);
  tally(lost, side, result);
  connection.run(
      "UPDATE ratings SET rating = rating - ?, wins = wins - ?, draws = draws - ?, losses = losses - ?"
      " WHERE player = ? AND variant = ?",
      change, lost.wins, lost.draws, lost.losses, player, lost.variant);
  connection.run("DELETE FROM ratings WHERE player = ? AND wins + draws + losses = 0", player);
  connection.run(
      "UPDATE seat_ratings SET rating_after = rating_after - ? WHERE player = ? AND variant = ? AND nth > ?",
      change, player, lost.variant, nth);
}

}  // namespace

Date date_now() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

int Rating::value() const { return static_cast<int>(std::floor(glicko.rating + 0.5)); }
int Rating::deviation() const { return static_cast<int>(std::lround(glicko.deviation)); }
bool Rating::provisional() const { return glicko.deviation > highest_established_deviation; }

SeatRating rating_of(Connection& connection, std::string_view player_id, rules::Variant variant, Date now) {
  const Rating rating = load_rating(connection, player_id, variant, now);
  return {rating.value(), rating.provisional(), std::nullopt};
}

std::vector<Rating> ratings_of(Connection& connection, std::string_view player_id, Date now) {
  std::vector<Rating> ratings;
  for (const auto& row :
       select_rows<RatingRow>(connection, "FROM ratings WHERE player = ? ORDER BY variant", player_id))
    ratings.push_back(row.as_of(now));
  return ratings;
}

void settle_ratings(Connection& connection, const GameRecord& game, Date now) {
  if (game.opponent != Opponent::person) return;
  const bool counts = game.rated && !game.initial_fen && game.result && game.result != Result::aborted &&
                      has_account(game.seats[Side::white]) && has_account(game.seats[Side::black]);
  if (game.status == Status::playing || counts) note_start(connection, game, now);
  if (counts) rate(connection, game, now);
}

void load_seat_ratings(Connection& connection, GameRecord& game) {
  if (game.opponent != Opponent::person) return;
  for (auto& seat : game.seats.values) {
    if (!seat) continue;
    seat->rating.reset();
    if (game.status == Status::waiting && has_account(seat))
      seat->rating = rating_of(connection, seat->player.id, game.variant);
  }
  Statement row =
      connection.query("SELECT side, rating, provisional, change FROM seat_ratings WHERE game = ?", game.id);
  while (row.step()) {
    Side side{};
    SeatRating rating;
    row.read(side, rating.value, rating.provisional, rating.change);
    if (game.seats[side]) game.seats[side]->rating = rating;
  }
}

void unrate_game(Connection& connection, std::string_view game_id) {
  for (const Side side : rules::both_sides) unrate_seat(connection, game_id, side);
  connection.run("DELETE FROM seat_ratings WHERE game = ?", game_id);
}

std::vector<RatingChange> changes_in(Connection& connection, std::string_view game_id) {
  return changes_from(connection.query(
      "SELECT game, side, player, change FROM seat_ratings WHERE game = ? AND nth IS NOT NULL", game_id));
}

std::vector<RatingChange> losses_to(Connection& connection, std::string_view player_id, int most) {
  return changes_from(
      connection.query("SELECT game, side, player, change FROM games JOIN seat_ratings ON game = id WHERE "
                       "(white = ?1 OR black = ?1)"
                       " AND player != ?1 AND change < 0 AND nth IS NOT NULL ORDER BY +number DESC LIMIT ?2",
                       player_id, most));
}

void take_back(Connection& connection, const RatingChange& change) {
  unrate_seat(connection, change.game, change.side);
  // With a `change`, the seat is not rated again.
  connection.run("UPDATE seat_ratings SET change = 0, nth = NULL WHERE game = ? AND side = ?", change.game,
                 change.side);
}

std::vector<RatingPoint> rating_history(Connection& connection, std::string_view player_id,
                                        rules::Variant variant, int most) {
  Statement row = connection.query(
      "SELECT (SELECT id FROM games WHERE id = game AND NOT private), rated_at, rating_after"
      " FROM seat_ratings WHERE player = ? AND variant = ? AND nth IS NOT NULL ORDER BY nth DESC LIMIT ?",
      player_id, variant, most);
  std::vector<RatingPoint> history;
  while (row.step()) {
    RatingPoint& point = history.emplace_back();
    row.read(point.game, point.at, point.rating);
  }
  std::reverse(history.begin(), history.end());
  return history;
}

std::vector<Leader> leaderboard(Connection& connection, rules::Variant variant, int most, Date now) {
  std::vector<Leader> leaders;
  for (const bool established : {true, false}) {
    const auto players = select_rows<Player>(
        connection,
        "FROM ratings JOIN players ON id = player"
        " WHERE variant = ? AND (established_until >= ?) = ? AND NOT banned ORDER BY rating DESC LIMIT ?",
        variant, seconds_of(now), established, most - std::ssize(leaders));
    for (const Player& player : players)
      leaders.push_back({player, load_rating(connection, player.id, variant, now)});
  }
  return leaders;
}

}  // namespace crownhead::db
