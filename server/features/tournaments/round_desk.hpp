// What an arbiter does to a round.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/features/tournaments/director.hpp"

namespace crownhead::server {

class RoundDesk {
 public:
  /// White and Black on each board.
  using Pairs = std::vector<std::pair<EntrantId, EntrantId>>;
  struct Pairing {
    Pairs boards;
    std::vector<EntrantId> byes;
    /// The boards that the caller has read, if they said.
    std::optional<Pairs> was;
  };

  RoundDesk(Api& api, const Online& online, Registry& registry, Pairer& pairer, Director& director);

  // These two end in the round's JSON.

  /// `meant` is the number that the caller expects it to get.
  Task<std::string> pair(Caller by, std::string id, Pairer::Wish wish, std::optional<std::int64_t> meant);
  Task<std::string> pair_by_hand(Caller by, std::string id, std::int64_t number, Pairing pairing);

  Task<> take_back(Caller by, std::string id, std::int64_t number);
  Task<> start(Caller by, std::string id, std::int64_t number);
  Task<> grant(Caller by, std::string id, std::int64_t number, EntrantId entrant,
               std::optional<double> points);

 private:
  Task<std::string> settled_round(Caller by, std::string id, std::int64_t number);

  const Online& online_;
  Registry& registry_;
  Pairer& pairer_;
  Director& director_;
};

}  // namespace crownhead::server
