#include "db/ratings.hpp"

#include <algorithm>
#include <array>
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

struct SpeedRow : RatingRow {
  void each_column(const auto& visit) {
    RatingRow::each_column(visit);
    visit("speed", rating.speed);
  }
};

/// The rest of a statement about one of the two tables. Its first parameters are the variant and the speed.
std::string in_table(std::optional<Speed> speed) { return speed ? " speed_ratings " : " ratings "; }
std::string of_kind(std::optional<Speed> speed) {
  return speed ? " WHERE variant = ?1 AND speed = ?2 " : " WHERE variant = ?1 AND ?2 IS NULL ";
}

Rating load_rating(Connection& connection, std::string_view player, rules::Variant variant, Date now,
                   std::optional<Speed> speed = std::nullopt) {
  const auto row = select_row<RatingRow>(
      connection, "FROM" + in_table(speed) + of_kind(speed) + "AND player = ?3", variant, speed, player);
  Rating rating = row ? row->as_of(now) : Rating{.variant = variant};
  rating.speed = speed;
  return rating;
}

void save_rating(Connection& connection, const std::string& player, const Rating& rating, Date now) {
  const double established_for =
      periods_until(rating.glicko, highest_established_deviation) * idle_period.count();
  const auto until = rating.provisional() ? 0 : seconds_of(now) + static_cast<std::int64_t>(established_for);
  const RatingRow row{player, rating, seconds_of(now), until};
  rating.speed ? insert_row(connection, "INSERT OR REPLACE INTO speed_ratings", SpeedRow{row})
               : insert_row(connection, "INSERT OR REPLACE INTO ratings", row);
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

/// What a game is to one side.
enum Fate : std::uint8_t { won, drawn, lost };

Fate fate_of(Side side, Result result) {
  if (result == Result::draw) return drawn;
  return result == win_for(side) ? won : lost;
}

/// What each fate would add to a rating.
using Stakes = std::array<double, 3>;

struct Rated {
  Rating after;
  int change = 0;
  Stakes stakes{};
};

Rated after_game(const Rating& own, const Rating& opponent, Fate fate) {
  Rated rated{own};
  for (const Fate each : {won, drawn, lost}) {
    const Encounter encounter{opponent.glicko, (lost - each) / 2.0};
    const Glicko glicko = after_games(own.glicko, {&encounter, 1}, tau);
    rated.stakes.at(each) = glicko.rating - own.glicko.rating;
    if (each == fate) rated.after.glicko = glicko;
  }
  ++*std::array{&rated.after.wins, &rated.after.draws, &rated.after.losses}.at(fate);
  rated.change = rated.after.value() - own.value();
  return rated;
}

void rate(Connection& connection, const GameRecord& game, Date now) {
  const Speed speed = game.speed.value_or(speed_of(game.clock));
  rules::BySide<Rating> before;
  rules::BySide<Rating> before_at_speed;
  for (const Side side : rules::both_sides) {
    before[side] = load_rating(connection, game.seats[side]->player.id, game.variant, now);
    before_at_speed[side] = load_rating(connection, game.seats[side]->player.id, game.variant, now, speed);
  }
  for (const Side side : rules::both_sides) {
    const std::string& player = game.seats[side]->player.id;
    const Fate fate = fate_of(side, *game.result);
    const Rated all = after_game(before[side], before[other(side)], fate);
    const Rated at_speed = after_game(before_at_speed[side], before_at_speed[other(side)], fate);
    const int first_time = connection.run(
        "UPDATE seat_ratings SET change = ?, rating_after = ?, rated_at = ?, nth = 1 + coalesce("
        "(SELECT max(nth) FROM seat_ratings WHERE player = ? AND variant = ? AND nth IS NOT NULL), 0),"
        " (speed, if_won, if_drawn, if_lost, speed_if_won, speed_if_drawn, speed_if_lost) = (?,?,?,?,?,?,?)"
        " WHERE game = ? AND side = ? AND change IS NULL",
        all.change, all.after.value(), seconds_of(now), player, game.variant, speed, all.stakes[won],
        all.stakes[drawn], all.stakes[lost], at_speed.stakes[won], at_speed.stakes[drawn],
        at_speed.stakes[lost], game.id, side);
    if (first_time == 0) continue;
    save_rating(connection, player, all.after, now);
    save_rating(connection, player, at_speed.after, now);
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

/// A seat whose rating stands.
struct RatedSeat {
  void each_column(const auto& visit) {
    visit("player", player);
    visit("games.variant", variant);
    visit("result", result);
    visit("change", change);
    visit("nth", nth);
    visit("seat_ratings.speed", speed);
    visit("if_won", stakes[won]);
    visit("if_drawn", stakes[drawn]);
    visit("if_lost", stakes[lost]);
    visit("speed_if_won", speed_stakes[won]);
    visit("speed_if_drawn", speed_stakes[drawn]);
    visit("speed_if_lost", speed_stakes[lost]);
  }

  std::string player;
  rules::Variant variant;
  Result result;
  int change;
  int nth;
  /// Nothing, and no stakes, if it was rated in a database of format 12 or older.
  std::optional<Speed> speed;
  Stakes stakes;
  Stakes speed_stakes;
};

/// Makes a seat count with another fate, or with none.
void rerate_seat(Connection& connection, std::string_view game_id, Side side, std::optional<Fate> to) {
  const auto seat = select_row<RatedSeat>(
      connection, "FROM seat_ratings JOIN games ON id = game WHERE game = ? AND side = ? AND nth IS NOT NULL",
      game_id, side);
  if (!seat) return;
  const Fate from = fate_of(side, seat->result);
  const auto more = [&](Fate fate) { return int{to == fate} - int{from == fate}; };
  const auto shift = [&](std::optional<Speed> speed, double points) {
    connection.run(
        "UPDATE" + in_table(speed) +
            "SET rating = rating + ?4, wins = wins + ?5, draws = draws + ?6, losses = losses + ?7" +
            of_kind(speed) + "AND player = ?3",
        seat->variant, speed, seat->player, points, more(won), more(drawn), more(lost));
    connection.run("DELETE FROM" + in_table(speed) + "WHERE player = ? AND wins + draws + losses = 0",
                   seat->player);
  };
  const auto shown = [&] { return rating_of(connection, seat->player, seat->variant).value; };
  const int before = shown();
  shift(std::nullopt, to ? seat->stakes.at(*to) - seat->stakes.at(from) : -seat->change);
  if (seat->speed) shift(seat->speed, (to ? seat->speed_stakes.at(*to) : 0) - seat->speed_stakes.at(from));
  const int points = to ? shown() - before : -seat->change;
  connection.run(
      "UPDATE seat_ratings SET rating_after = rating_after + ?1, change = change + iif(nth = ?4, ?1, 0)"
      " WHERE player = ?2 AND variant = ?3 AND nth >= ?4",
      points, seat->player, seat->variant, seat->nth);
}

template <class Row>
std::vector<Rating> ratings_in(Connection& connection, const std::string& from, std::string_view player,
                               Date now) {
  std::vector<Rating> ratings;
  for (const Row& row : select_rows<Row>(connection, from, player)) ratings.push_back(row.as_of(now));
  return ratings;
}

}  // namespace

Date date_now() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

int Rating::value() const { return static_cast<int>(std::floor(glicko.rating + 0.5)); }
int Rating::deviation() const { return static_cast<int>(std::lround(glicko.deviation)); }
bool Rating::provisional() const { return glicko.deviation > highest_established_deviation; }

Speed speed_of(const std::optional<rules::TimeControl>& clock) {
  using namespace std::chrono_literals;
  if (!is_real_time(clock)) return Speed::correspondence;
  rules::Millis time = 40 * clock->delay;
  for (const rules::Allowance& side : clock->allowance.values)
    time += (side.initial + 40 * side.increment) / 2;
  for (const rules::Period& period : clock->later_periods()) time += period.time;
  if (time < 8min) return time < 3min ? Speed::bullet : Speed::blitz;
  return time < 25min ? Speed::rapid : Speed::classical;
}

SeatRating rating_of(Connection& connection, std::string_view player_id, rules::Variant variant, Date now) {
  const Rating rating = load_rating(connection, player_id, variant, now);
  return {rating.value(), rating.provisional(), std::nullopt};
}

std::vector<Rating> ratings_of(Connection& connection, std::string_view player_id, Date now) {
  return ratings_in<RatingRow>(connection, "FROM ratings WHERE player = ? ORDER BY variant", player_id, now);
}

std::vector<Rating> speed_ratings_of(Connection& connection, std::string_view player_id, Date now) {
  return ratings_in<SpeedRow>(connection, "FROM speed_ratings WHERE player = ? ORDER BY variant, speed",
                              player_id, now);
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
  for (const Side side : rules::both_sides) rerate_seat(connection, game_id, side, std::nullopt);
  connection.run("DELETE FROM seat_ratings WHERE game = ?", game_id);
}

void correct_ratings(Connection& connection, std::string_view game_id, Result result) {
  const bool counts = result != Result::aborted;
  for (const Side side : rules::both_sides)
    rerate_seat(connection, game_id, side, counts ? std::optional{fate_of(side, result)} : std::nullopt);
  if (!counts)
    connection.run("UPDATE seat_ratings SET change = NULL, nth = NULL WHERE game = ? AND nth IS NOT NULL",
                   game_id);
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
  rerate_seat(connection, change.game, change.side, std::nullopt);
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

std::vector<Leader> leaderboard(Connection& connection, rules::Variant variant, int most, Date now,
                                std::optional<Speed> speed) {
  std::vector<Leader> leaders;
  for (const bool established : {true, false}) {
    const auto players = select_rows<Player>(
        connection,
        "FROM" + in_table(speed) + "JOIN players ON id = player" + of_kind(speed) +
            "AND (established_until >= ?3) = ?4 AND NOT banned ORDER BY rating DESC LIMIT ?5",
        variant, speed, seconds_of(now), established, most - std::ssize(leaders));
    for (const Player& player : players)
      leaders.push_back({player, load_rating(connection, player.id, variant, now, speed)});
  }
  return leaders;
}

}  // namespace crownhead::db
