// What anybody can read of tournaments, and the organisers' log.
#pragma once

#include <optional>
#include <string>

#include "server/api/api.hpp"
#include "server/features/tournaments/registry.hpp"

namespace crownhead::server {

/// Each ends in JSON.
class TournamentReading {
 public:
  struct Extent {
    enum class Rounds { all, last, none };

    int offset = 0;
    int limit = 0;
    Rounds rounds = Rounds::all;
  };

  TournamentReading(Api& api, SlowWork& slow_work, const Online& online, Registry& registry);

  Task<std::string> list(Caller by, db::TournamentQuery query);
  Task<std::string> whole(Caller by, std::string id, Extent extent);
  Task<std::string> card(Caller by, std::string id, EntrantId entrant);
  Task<std::string> reasons(Caller by, std::string id, std::int64_t round, std::int64_t board);
  Task<std::string> log(Caller by, std::string id, std::optional<std::int64_t> cursor);

 private:
  SlowWork& slow_work_;
  const Online& online_;
  Registry& registry_;
};

}  // namespace crownhead::server
