#include "rules/outcome.hpp"

#include <array>

namespace crownhead::rules {

std::string_view name_of(Result result) {
  constexpr std::array names{"white", "black", "draw", "aborted"};
  return names.at(static_cast<std::size_t>(result));
}

std::string_view name_of(Reason reason) {
  constexpr std::array names{"no_pieces",   "blocked",       "first_king", "repetition",
                             "no_progress", "endgame_limit", "resign",     "timeout",
                             "agreement",   "abandoned",     "aborted",    "arbiter"};
  return names.at(static_cast<std::size_t>(reason));
}

}  // namespace crownhead::rules
