// What is stored about tournaments, as plain values. The numbers of the enums are stored, as are those of
// competition/: add at the end. Times are in seconds since 1970, and lists are words with spaces between.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "competition/event.hpp"
#include "rules/terms.hpp"

namespace crownhead::db {

using competition::EntrantId;

/// The first four are those of `competition::System`.
enum class System : std::uint8_t { swiss, round_robin, keizer, knockout, arena, simul };
enum class Venue : std::uint8_t { online, board };
enum class Entry : std::uint8_t { open, group, code, closed };
enum class Order : std::uint8_t { by_rounds, at_once, free };
enum class Repeat : std::uint8_t { daily, weekly, fortnightly, monthly };
enum class HostColour : std::uint8_t { white, black, alternate };
enum class Phase : std::uint8_t { open, running, finished };

/// The settings that the first round fixes.
struct Format {
  /// An arena and a simul keep all their boards in one round, which grows.
  bool has_rounds() const { return system < System::arena; }
  bool has_matches() const { return team_boards && has_rounds(); }
  int games_a_board() const { return has_matches() ? *team_boards : 1 + int{micro_match}; }

  System system = System::swiss;
  int cycles = 1;
  Order order = Order::by_rounds;
  bool micro_match = false;
  std::optional<int> team_boards;
  /// A simul's account.
  std::optional<std::string> host;
  /// The theme.
  std::optional<std::string> fen;
  std::string moves;

  bool operator==(const Format&) const = default;
};

/// All that an organiser sets. docs/schemas.yaml explains each, as `tournament_options`.
struct Plan {
  Format format;
  rules::Terms terms;
  std::string name;
  std::string description;
  Venue venue = Venue::online;
  Entry entry = Entry::open;
  std::optional<std::string> group;
  std::optional<std::int64_t> starts_at;
  std::string round_times;
  bool automatic = false;
  int interval = 0;
  std::optional<Repeat> repeat;
  std::string time_zone;
  int duration = 0;
  int wait = 0;
  int draws_from_move = 0;
  std::optional<int> rounds;
  competition::Scoring scoring{};
  /// Nothing for the system's own.
  std::optional<std::string> tie_breaks;
  competition::Unplayed unplayed{};
  competition::KeizerSettings keizer;
  bool play_off = false;
  /// Without any time, it follows from the event's clock.
  rules::Allowance play_off_clock;
  HostColour host_colour = HostColour::white;
  int host_extra = 0;
};

struct Tournament {
  bool may_reopen() const { return ended && !ends_at; }

  std::string id;
  std::string organiser;
  std::string code;
  Plan plan;
  /// It rises with each change of the plan, and `version` with each change of anything.
  int revision = 0;
  std::int64_t version = 0;
  /// As the server last found it, for listings.
  Phase status = Phase::open;
  /// When the server must next look at it. Each change makes that 0.
  std::optional<std::int64_t> due_at = 0;
  std::optional<std::int64_t> started_at;
  /// Of an arena.
  std::optional<std::int64_t> ends_at;
  std::optional<std::int64_t> paused_at;
  /// By the organiser, or by an arena's time.
  bool ended = false;
  /// No automatic round is paired until the organiser has paired one.
  bool held = false;
  /// Its repeat, once that is made.
  std::optional<std::string> next;
  /// Nothing until it is stored.
  std::optional<std::int64_t> number;
};

/// A player or a team.
struct Entrant {
  /// Nothing until it is stored. It rises in the order of entry.
  std::optional<EntrantId> id;
  std::string tournament;
  std::optional<std::string> account;
  std::string name;
  std::optional<int> rating;
  int first_round = 1;
  bool withdrawn = false;
  /// An arbiter has withdrawn them, so only an arbiter can let them back.
  bool kept_out = false;
  /// From the round that is paired next.
  bool absent = false;
  bool is_team = false;
  std::optional<EntrantId> team;
  /// In the team's board order.
  int place = 0;
};

/// One game of a board, online or on wood.
struct BoardGame {
  /// Whether the server is to start it, once any game before it in a micro-match has ended.
  bool waits_to_start() const { return online && due && !game && !result; }
  /// A wish to play lapses after ten minutes.
  std::optional<EntrantId> ready_now(std::int64_t now) const {
    return now - ready_at < 600 ? ready_by : std::nullopt;
  }

  std::string tournament;
  int round = 0;
  int board = 0;
  int nth = 1;
  /// Nothing if a team is short of players.
  std::optional<EntrantId> white;
  std::optional<EntrantId> black;
  bool play_off = false;
  bool online = false;
  bool due = false;
  std::optional<std::string> game;
  bool playing = false;
  std::optional<competition::Result> result;
  bool forfeit = false;
  std::optional<std::int64_t> ended_at;
  /// It ended after its arena.
  bool late = false;
  /// Its stored game has been deleted, and must not be rated again.
  bool removed = false;
  /// In free order, who has asked to play it, and when.
  std::optional<EntrantId> ready_by;
  std::int64_t ready_at = 0;
  /// It is new with each change of the players, the game or the result, and no other game of the event has
  /// had it in this place.
  std::int64_t version = 0;
};

struct Board {
  std::string tournament;
  int round = 0;
  int number = 0;
  EntrantId white{};
  EntrantId black{};
  std::optional<EntrantId> awarded_to;
  std::vector<BoardGame> games;
};

/// What a round holds for somebody who has no board.
struct Mark {
  enum Kind : std::uint8_t { bye, absent, grant };

  std::string tournament;
  int round = 0;
  Kind kind = bye;
  EntrantId entrant{};
  double points = 0;
};

struct Round {
  std::string tournament;
  int number = 0;
  bool started = false;
  /// The moves that its games begin with.
  std::string opening;
  std::vector<Board> boards;
  std::vector<Mark> marks;
};

/// A line of a tournament's own log.
struct TournamentAct {
  /// As docs/schemas.yaml lists them.
  std::string action;
  std::optional<int> round;
  std::optional<int> board;
  std::optional<EntrantId> entrant;
  std::string before;
  std::string after;
  /// Which game of a board that has more than one.
  std::optional<int> nth;
  std::string tournament;
  /// Nothing for the server.
  std::optional<std::string> actor;
  std::int64_t at = 0;
  std::optional<std::int64_t> number;
};

}  // namespace crownhead::db
