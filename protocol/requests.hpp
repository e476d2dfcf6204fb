// What a client may ask over the WebSocket, parsed once at the edge. docs/protocol.md describes each.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/refusal.hpp"
#include "rules/time_control.hpp"
#include "rules/variant.hpp"

namespace crownhead::protocol {

/// The bounds that parsing enforces. The server's settings can change each.
struct RequestLimits {
  int json_depth = 16;
  int name_characters = 30;
  int chat_characters = 140;
  int clock_initial_seconds = 6 * 60 * 60;
  int clock_increment_seconds = 600;
  int clock_days = 14;
};

/// What kind of game is wanted.
struct Terms {
  rules::Variant variant = rules::Variant::international;
  std::optional<rules::TimeControl> clock;
  bool rated = false;
  /// English only: the first three plies are drawn by lot.
  bool random_opening = false;

  bool operator==(const Terms&) const = default;
};

struct Hello {
  std::optional<std::string> token;
  std::optional<std::string> name;
};

struct Create {
  enum class Opponent { person, bot, local };

  Terms terms;
  /// The creator's side; absent for a random one.
  std::optional<rules::Side> color;
  /// Empty for the start.
  std::string fen;
  /// A history that is already played.
  std::vector<std::string> moves;
  Opponent opponent = Opponent::person;
  int level = 0;
  bool invite_only = false;
  /// Absent for the server's default.
  std::optional<bool> is_private;
};

/// New terms for a game that still waits for an opponent.
struct Amend {
  std::string game;
  Create wanted;
};

struct Watch {
  std::string game;
};
struct Leave {
  std::string game;
};
struct Chat {
  std::string game;
  std::string text;
};

struct Join {
  std::optional<std::string> invite;
};
struct Play {
  int ply = 0;
  std::string move;
};
struct Resign {};
struct Abort {};
struct Claim {};
/// Leaves a bot or local game unfinished.
struct Abandon {};
struct SetLevel {
  int level = 0;
};

enum class OfferKind : std::uint8_t { draw, takeback, rematch };
std::string_view name_of(OfferKind kind);

struct Offer {
  enum class Action { offer, accept, decline, cancel };

  OfferKind kind;
  Action action;
};

/// What a player can do to a game.
using Action = std::variant<Join, Play, Resign, Abort, Claim, Offer, Abandon, SetLevel>;

struct Act {
  std::string game;
  /// The game's `seq` when the player decided on it.
  std::optional<std::int64_t> seq;
  Action action;
};

struct FollowLobby {
  bool on = true;
};
struct FollowNotices {
  bool on = true;
};
struct Seek {
  Terms terms;
};
struct CancelSeek {
  /// Absent for all of the socket's seeks.
  std::optional<std::string> seek;
};
struct AcceptSeek {
  std::string seek;
};
struct Challenge {
  /// The name of an account, or a player's id.
  std::string player;
  Terms terms;
  std::optional<rules::Side> color;
};
struct AnswerChallenge {
  enum class Action { accept, decline, cancel };

  std::string challenge;
  Action action;
};

using Request = std::variant<Hello, Create, Amend, Watch, Leave, Chat, Act, FollowLobby, FollowNotices, Seek,
                             CancelSeek, AcceptSeek, Challenge, AnswerChallenge>;

struct Envelope {
  /// The request's `id` as JSON text, to send back; empty if it has none.
  std::string id;
  Answer<Request> request;
};

/// Never throws on what a client sent.
Envelope parse_request(std::string_view text, const RequestLimits& limits);

}  // namespace crownhead::protocol
