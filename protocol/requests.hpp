// What a client may ask over the WebSocket, parsed once at the edge. docs/protocol.md describes each.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/fields.hpp"
#include "rules/terms.hpp"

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

using rules::Terms;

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

/// A message, as far as it can be read without knowing its type.
struct Envelope {
  /// The request's `id` as JSON text, to send back; empty if it has none.
  std::string id;
  std::string type;
  /// It has a refusal if the message is no request at all.
  Fields fields;
};

// None of these throws on what a client sent: see `Fields`.

Envelope read_envelope(std::string_view text, const RequestLimits& limits);

Hello read_hello(Fields& in, const RequestLimits& limits);
Terms read_terms(Fields& in, const RequestLimits& limits);
/// The fields `initial` and `increment`.
rules::Allowance read_allowance(Fields& clock, const RequestLimits& limits);
/// Absent for a random one.
std::optional<rules::Side> read_color(Fields& in);
Create read_create(Fields& in, const RequestLimits& limits);
Chat read_chat(Fields& in, const RequestLimits& limits);

/// The type of a request that is an `Act`, and how to read it.
struct ActReader {
  Act read(Fields& in) const;

  std::string_view type;
  Action (*read_action)(Fields&);
};
std::span<const ActReader> act_readers();

}  // namespace crownhead::protocol
