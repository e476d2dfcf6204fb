// Each account's Glicko-2 rating in each variant, and at each speed of it. The writing functions belong
// inside a transaction.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "db/glicko.hpp"
#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

/// Idleness goes by the calendar, not by play time.
using Date = std::chrono::sys_seconds;
Date date_now();

struct Rating {
  rules::Variant variant{};
  Glicko glicko;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// Nothing for the variant's own rating, in which games of every speed count.
  std::optional<Speed> speed;

  int value() const;
  int deviation() const;
  bool provisional() const;
  int games() const { return wins + draws + losses; }
  bool operator==(const Rating&) const = default;
};

/// By the time that a player has for 40 moves. A game without a clock is one by correspondence.
Speed speed_of(const std::optional<rules::TimeControl>& clock);

/// 1500 and provisional for one who has no rated game in the variant.
SeatRating rating_of(Connection& connection, std::string_view player_id, rules::Variant variant,
                     Date now = date_now());

/// In each variant in which the player has a rated game.
std::vector<Rating> ratings_of(Connection& connection, std::string_view player_id, Date now = date_now());
/// The same at each speed.
std::vector<Rating> speed_ratings_of(Connection& connection, std::string_view player_id,
                                     Date now = date_now());

/// For a game that was just stored: notes its accounts' ratings when it starts, and rates it when it is over.
/// Calling it again changes nothing.
void settle_ratings(Connection& connection, const GameRecord& game, Date now = date_now());

/// Gives the seats of accounts their rating at the game's start, or the present one while the game waits.
void load_seat_ratings(Connection& connection, GameRecord& game);

/// Takes back the points and the results that a game gave. Deviations stay as they are.
void unrate_game(Connection& connection, std::string_view game_id);

/// Call it just before a stored game is given another result, or none that counts. Its players then have the
/// points that they would have had with that result from the start. Later games are not rated again.
void correct_ratings(Connection& connection, std::string_view game_id, rules::Result result);

/// One seat's change of rating in a game.
struct RatingChange {
  std::string game;
  rules::Side side;
  std::string player;
  int points;
};

/// Those that stand: of both seats of a game, or of those who have lost points to a player, newest first.
std::vector<RatingChange> changes_in(Connection& connection, std::string_view game_id);
std::vector<RatingChange> losses_to(Connection& connection, std::string_view player_id, int most);
/// Takes one back for good, as `unrate_game` does. The game then shows a change of 0.
void take_back(Connection& connection, const RatingChange& change);

struct RatingPoint {
  /// Nothing for a private game, whose id is its key.
  std::optional<std::string> game;
  /// Seconds since 1970.
  std::int64_t at = 0;
  int rating = 0;
};
/// The rating after each of the last `most` rated games, oldest first.
std::vector<RatingPoint> rating_history(Connection& connection, std::string_view player_id,
                                        rules::Variant variant, int most);

struct Leader {
  Player player;
  Rating rating;
};
/// Established ratings from the highest down, and then provisional ones. Banned players are left out.
std::vector<Leader> leaderboard(Connection& connection, rules::Variant variant, int most,
                                Date now = date_now(), std::optional<Speed> speed = std::nullopt);

}  // namespace crownhead::db
