// One game as a plain state machine. An action and the time go in; events come out, and `record()` is what to
// store. It knows no socket, database, thread or clock. People, the CPU and timers all go through it.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "db/ply_codec.hpp"
#include "db/records.hpp"
#include "protocol/requests.hpp"

namespace crownhead::server {

using db::Instant;
using rules::Millis;
using rules::Side;

db::Player cpu_player(int level);

/// The settings that bear on a room.
struct HouseRules {
  Millis first_move_time = std::chrono::seconds{30};
  Millis claim_after = std::chrono::seconds{120};
  Millis invite_life = std::chrono::days{30};
  int work_limit = rules::default_work_limit;
  /// How long an absent player must have been to move before a game without a clock can be claimed.
  Millis claim_untimed_after = std::chrono::days{3};
  /// How long a bot or local game lasts without a move.
  Millis idle_life = std::chrono::days{30};
};

/// Who acts, and what the server has observed about them.
struct Actor {
  db::Player player;
  /// The round trip of their connection.
  Millis lag{};
  /// How long each side has been gone.
  rules::BySide<Millis> away{};
};

/// Something to tell the room's followers. Its details are read from the room.
struct Event {
  /// `terms` is told as a `state`, but begins no turn.
  enum class Kind { state, move, end, offer, terms };

  Kind kind;
  std::int64_t seq;
  /// For an offer.
  protocol::OfferKind offer{};
  Side by{};
  bool open = false;
};

struct Effects {
  /// The record changed if, and only if, there are events.
  std::vector<Event> events;
  /// A refused action changes nothing, though a deadline that had passed before it may bring events.
  std::optional<protocol::Refusal> refusal;
  /// The caller must now call `make_rematch`.
  bool rematch_agreed = false;
};

struct CallOff {
  db::AbortCause cause;
  /// The side that is to blame, if one is.
  std::optional<Side> by = {};
};
struct Pause {
  bool on;
};
struct AddTime {
  rules::BySide<Millis> time{};
};
/// What an arbiter or a moderator does to a game in play. A result ends it.
using Ruling = std::variant<CallOff, rules::Result, Pause, AddTime>;

class Room {
 public:
  /// Takes up a stored game. Throws `db::Error` if its moves do not replay.
  Room(db::GameRecord record, const HouseRules& house);
  /// Opens a new game, which starts if both seats are taken.
  static Room open(db::GameRecord record, const HouseRules& house, Instant now);

  /// `seen` is the `seq` that the actor had, if they said.
  Effects apply(const Actor& actor, const protocol::Action& action, Instant now,
                std::optional<std::int64_t> seen = {});
  /// Gives a game that waits for an opponent the terms and the seat of `wanted`. Its id and invite stay.
  Effects amend(const db::Player& host, db::GameRecord wanted, Instant now);
  Effects rule(const Ruling& ruling, Instant now);
  /// Ends the game if its deadline has passed.
  Effects tick(Instant now);

  /// The record of the rematch, with colours swapped. This game then points to it.
  db::GameRecord make_rematch(std::string id, std::int64_t created_at);
  /// Lets the turn count from `now`, when the player is told of it, so that the time spent storing is free.
  void restart_turn(Instant now) { record_.turn_started = now; }
  /// Takes names and ratings as the database has them.
  void refresh_seats(const rules::BySide<std::optional<db::Seat>>& seats) { record_.seats = seats; }

  const db::GameRecord& record() const { return record_; }
  const rules::Game& game() const { return score_.game; }
  /// The mover's time after each ply; empty without a clock.
  const std::vector<Millis>& clocks() const { return score_.clocks; }

  /// The side that this player acts for. In a local game that is the side to move.
  std::optional<Side> side_of(std::string_view player) const;
  std::optional<Side> offer(protocol::OfferKind kind) const {
    return record_.offers[static_cast<std::size_t>(kind)];
  }
  bool awaits(Side side) const { return record_.status == db::Status::playing && game().turn() == side; }
  std::optional<Side> cpu_side() const;
  bool cpu_owes_answer() const;
  /// How much longer a side that has been gone for `away` must stay away before the other can claim the game.
  /// Nothing if no wait would do.
  std::optional<Millis> claim_in(Side absent, Millis away, Instant now) const;

  /// Clocks run once both sides have made a move, unless the game is paused.
  bool clock_runs() const;
  std::optional<rules::BySide<Millis>> time_left(Instant now) const;
  /// What is left of the delay of the side to move.
  Millis delay_left(Instant now) const;
  /// When `tick` will end the game, unless something happens first.
  std::optional<Instant> deadline() const;
  /// When the server must next act by itself.
  std::optional<Instant> wake_at() const { return cpu_owes_answer() ? Instant{} : deadline(); }

 private:
  using Verdict = std::optional<protocol::Refusal>;

  /// What a player's slow connection may still be forgiven.
  struct LagAccount {
    Millis quota = std::chrono::seconds{2};
    Millis last_lag{};

    Millis allowance(Millis lag) const;
    bool operator==(const LagAccount&) const = default;
  };

  Verdict dispatch(const Actor& actor, const protocol::Action& action, std::optional<std::int64_t> seen);
  Verdict join(const db::Player& player, const protocol::Join& request, bool stale);
  Verdict play(Side side, const protocol::Play& request, Millis lag);
  Verdict resign(Side side);
  Verdict abort(Side side);
  Verdict abandon();
  Verdict set_level(int level);
  Verdict claim(Side side, Millis opponent_away);
  Verdict handle(Side side, const protocol::Offer& request, Millis opponent_away);
  Verdict may_amend(const db::Player& host) const;
  Verdict may_offer(Side side, protocol::OfferKind kind) const;
  void agree(Side asker, protocol::OfferKind kind);
  Verdict require_play() const;

  Verdict add_time(const rules::BySide<Millis>& time);
  void set_paused(bool paused);
  void end_pause();

  void start();
  void expire();
  void take_back(int to_ply);
  void finish(rules::Outcome outcome);
  void call_off(db::AbortCause cause, std::optional<Side> by);
  void conclude(rules::Outcome outcome);
  void set_offer(protocol::OfferKind kind, Side by, bool open);
  void emit(Event::Kind kind);
  Effects settle();

  bool both_have_moved() const { return game().ply() >= record_.opening_plies + 2; }
  bool was_played(Side side, const protocol::Play& request) const;
  int ply_before_last_move_of(Side side) const;
  Millis time_at_turn_start(Side side) const;
  Millis time_after_move(Side side, Millis lag);

  db::GameRecord record_;
  HouseRules house_;
  db::Score score_;
  rules::BySide<LagAccount> lag_;
  /// The time of the call in progress, and what it has brought so far.
  Instant now_{};
  Effects effects_;
};

}  // namespace crownhead::server
