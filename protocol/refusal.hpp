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

struct Refusal {
  Code code;
  /// A full sentence, in a player's words.
  std::string message;
  /// When it is worth trying again. 0 if that is not known.
  int retry_in_seconds = 0;
};

template <class Value>
using Answer = rules::Checked<Value, Refusal>;

std::string_view name_of(Code code);
int http_status(Code code);

/// The refusal of a move that the rules turned down.
Refusal refuse_move(const rules::Fault& fault);
/// The refusal of a request that the database could not serve. Its outcome is unknown.
Refusal unavailable();

}  // namespace crownhead::protocol
