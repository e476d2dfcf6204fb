// The one list of all that waits for a player.
#pragma once

#include <cstdint>
#include <string>

#include "server/api/api.hpp"
#include "server/features/lobby/challenges.hpp"

namespace crownhead::server {

/// Any feature adds to it with `db::add_notice`, and then calls `Online::tell_changed`. Challenges and turns
/// are read from where they are kept, so that a move writes nothing here.
class Inbox {
 public:
  Inbox(Api& api, Database& database, SlowWork& slow_work, const Online& online,
        const Challenges& challenges);

  /// Ends in JSON.
  Task<std::string> list(Caller by);
  Task<> mark_read(Caller by, std::int64_t up_to);

 private:
  Database& database_;
  SlowWork& slow_work_;
  const Online& online_;
  const Challenges& challenges_;
};

}  // namespace crownhead::server
