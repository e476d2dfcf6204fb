// How a game ended.
#pragma once

#include <cstdint>
#include <string_view>

#include "rules/variant.hpp"

namespace crownhead::rules {

/// Databases store the numbers of both enums: add at the end.
enum class Result : std::uint8_t { white, black, draw, aborted };

enum class Reason : std::uint8_t {
  no_pieces,
  blocked,
  first_king,
  repetition,
  no_progress,
  endgame_limit,
  resign,
  timeout,
  agreement,
  abandoned,
  aborted,
  /// An arbiter has set the result, or it was played on a wooden board.
  arbiter,
};

struct Outcome {
  Result result;
  Reason reason;

  constexpr bool operator==(const Outcome&) const = default;
};

constexpr Result win_for(Side side) { return side == Side::white ? Result::white : Result::black; }

/// The names that the protocol uses.
std::string_view name_of(Result result);
std::string_view name_of(Reason reason);

}  // namespace crownhead::rules
