// Why a request was not carried out.
#pragma once

#include <string>
#include <string_view>

#include "rules/checked.hpp"

namespace crownhead::protocol {

enum class Code {
  bad_request,
  hello_required,
  bad_token,
  not_found,
  not_a_player,
  game_full,
  not_your_turn,
  illegal_move,
  ambiguous_move,
  stale_ply,
  game_over,
  not_allowed,
  rate_limited,
  unavailable,
};

/// Names a sentence of locales/en/refusals.json, which the page reads too.
struct Key {
  std::string_view name;
};
inline namespace literals {
constexpr Key operator""_key(const char* name, std::size_t size) { return {{name, size}}; }
}  // namespace literals

using rules::Arguments;

struct Refusal {
  /// Any thread may make one.
  Refusal(Code kind, Key sentence, Arguments arguments = {});
  /// For input that the rules turned down.
  Refusal(Code kind, const rules::Fault& fault);

  /// With another HTTP status than its code's usual one.
  Refusal with_status(int other) &&;

  Code code;
  std::string key;
  Arguments args;
  /// The sentence in English.
  std::string message;
  int http_status;
  /// When it is worth trying again. 0 if that is not known.
  int retry_in_seconds = 0;
};

template <class Value>
using Answer = rules::Checked<Value, Refusal>;

std::string_view name_of(Code code);

Refusal bad_request(Key sentence, Arguments arguments = {});
Refusal not_allowed(Key sentence, Arguments arguments = {});
Refusal not_found(Key sentence, Arguments arguments = {});
/// The refusal of a move that the rules turned down.
Refusal refuse_move(const rules::Fault& fault);
/// The refusal of a request that the database could not serve. Its outcome is unknown.
Refusal unavailable();

}  // namespace crownhead::protocol
