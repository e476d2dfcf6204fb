// Stored games on their way out: one as JSON or PDN, or all of a player's as one PDN file.
#pragma once

#include <string>
#include <unordered_set>

#include "server/api/api.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

class Exports {
 public:
  Exports(Api& api, const Settings& settings, const Loop& loop, SlowWork& slow_work, LiveGames& games);

  Task<std::string> document(Caller caller, std::string id);
  Task<std::string> pdn(Caller caller, std::string id);
  Task<std::string> own_games(Caller caller);

 private:
  const Settings& settings_;
  SlowWork& slow_work_;
  LiveGames& games_;
  Quota rate_;
  std::unordered_set<std::string> under_way_;
};

}  // namespace crownhead::server
