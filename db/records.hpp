// What is stored about players and games, as plain values. The numbers of the enums are stored: add at the
// end.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/outcome.hpp"
#include "rules/terms.hpp"

namespace crownhead::db {

/// A moment in play time, which stands still while the server is down. See meta.hpp.
using Instant = rules::Millis;

/// `import` is a name in an imported game: it has no id, and is never stored as a player.
enum class PlayerKind : std::uint8_t { guest, account, bot, import };
enum class Opponent : std::uint8_t { person, bot, local, import };
enum class Status : std::uint8_t { waiting, playing, over };
enum class AbortCause : std::uint8_t {
  request,
  no_first_move,
  absence,
  no_opponent,
  unfinished,
  moderator,
  arbiter
};
enum class Speed : std::uint8_t { bullet, blitz, rapid, classical, correspondence };
/// An admin may do all. The other two do not include each other.
enum class Role : std::uint8_t { member, moderator, organiser, admin };

constexpr std::string_view name_of(PlayerKind kind) {
  return std::array{"guest", "account", "bot", "import"}.at(static_cast<std::size_t>(kind));
}
constexpr std::string_view name_of(Opponent opponent) {
  return std::array{"person", "bot", "local", "import"}.at(static_cast<std::size_t>(opponent));
}
constexpr std::string_view name_of(Status status) {
  return std::array{"waiting", "playing", "over"}.at(static_cast<std::size_t>(status));
}
constexpr std::string_view name_of(AbortCause cause) {
  return std::array{"request",    "no_first_move", "absence", "no_opponent",
                    "unfinished", "moderator",     "arbiter"}
      .at(static_cast<std::size_t>(cause));
}

constexpr std::string_view name_of(Speed speed) {
  return std::array{"bullet", "blitz", "rapid", "classical", "correspondence"}.at(
      static_cast<std::size_t>(speed));
}
constexpr std::string_view name_of(Role role) {
  return std::array{"member", "moderator", "organiser", "admin"}.at(static_cast<std::size_t>(role));
}

constexpr bool is_real_time(const std::optional<rules::TimeControl>& clock) {
  return clock && clock->days == 0;
}
constexpr bool is_correspondence(const std::optional<rules::TimeControl>& clock) {
  return clock && clock->days > 0;
}

struct Player {
  std::string id;
  std::string name;
  PlayerKind kind = PlayerKind::guest;

  bool operator==(const Player&) const = default;
};

/// A player's rating in a game's variant.
struct SeatRating {
  int value = 0;
  bool provisional = false;
  /// What a rated game added, once it is over.
  std::optional<int> change;

  bool operator==(const SeatRating&) const = default;
};

struct Seat {
  Player player;
  std::optional<SeatRating> rating;

  bool operator==(const Seat&) const = default;
};

inline constexpr std::string_view tournament_origin = "tournament";

/// What made a game, and what it forbids the players.
struct Origin {
  enum Bar : std::uint8_t { no_abort = 1, no_takeback = 2, no_rematch = 4, no_claim = 8 };
  bool has(Bar bar) const { return (bars & bar) != 0; }

  /// Such as `invite`, `seek` or `challenge`. Each feature names its own. Empty in a game of an older format.
  std::string kind;
  /// Whatever that feature needs to know the game again.
  std::string id;
  int bars = 0;
  /// The time for each first move of a paired game, if it is not the server's usual.
  rules::Millis first_move_wait{};
  /// No draw can be offered before the move of this number.
  int draws_from_move = 0;

  bool operator==(const Origin&) const = default;
};

struct GameRecord : rules::Terms {
  // Set when the game is made. The host can change the terms while it waits, and the CPU's level later too.
  std::string id;
  /// Seconds since 1970.
  std::int64_t created_at = 0;

  rules::Revision revision = rules::latest_revision;
  Opponent opponent = Opponent::person;
  /// The CPU's level in a bot game; otherwise 0.
  int level = 0;

  bool is_private = false;
  /// Made by the lobby, so both players are there and their first moves are due at once.
  bool paired = false;
  /// What a joiner must show.
  std::optional<std::string> invite;
  /// Absent for the variant's start.
  std::optional<std::string> initial_fen;
  /// Plies that the game began with: a drawn opening, or the history of another game.
  int opening_plies = 0;

  Origin origin;
  /// Only for a game on a wooden board, which is stored without its clock.
  std::optional<Speed> speed;

  // Changed by a seating or an end. In a local game one player has both seats.
  rules::BySide<std::optional<Seat>> seats;
  Status status = Status::waiting;
  std::optional<rules::Result> result;
  std::optional<rules::Reason> reason;
  std::optional<AbortCause> abort_cause;
  /// The side that asked for the abort, did not move, or was absent.
  std::optional<rules::Side> aborted_by;
  std::optional<Instant> ended_at;
  /// Since when an arbiter has stopped it.
  std::optional<Instant> paused_at;
  /// The rematch, once it is agreed.
  std::optional<std::string> next_game;

  // Changed as the game goes on.
  std::int64_t seq = 0;
  /// The `seq` of the last takeback.
  std::int64_t rewound_at = 0;
  /// `ply` and `turn` follow from the moves, and are here for listings.
  int ply = 0;
  rules::Side turn = rules::Side::white;
  Instant turn_started{};
  /// The side whose offer is open: of a draw, a takeback and a rematch.
  std::array<std::optional<rules::Side>, 3> offers;
  /// The ply at which each side last offered a draw.
  rules::BySide<std::optional<int>> draw_offered_at;
  /// When the server must next act by itself: a flag falls, or the CPU owes an answer.
  std::optional<Instant> wake_at;
  /// In the form of ply_codec.hpp.
  std::string moves;

  rules::Terms& terms() { return *this; }
  bool operator==(const GameRecord&) const = default;
};

}  // namespace crownhead::db
