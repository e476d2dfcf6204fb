// Profiles, rating histories and leaderboards.
#pragma once

#include <string>

#include "server/api/api.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {

/// Each task ends in JSON. `name` is an account's name, or any player's id.
class Profiles {
 public:
  Profiles(Api& api, SlowWork& slow_work, const Online& online);

  Task<std::string> profile(Caller caller, std::string name);
  Task<std::string> history(Caller caller, std::string name, rules::Variant variant);
  Task<std::string> leaderboard(Caller caller, rules::Variant variant, std::optional<db::Speed> speed,
                                int most);

 private:
  SlowWork& slow_work_;
  const Online& online_;
};

}  // namespace crownhead::server
