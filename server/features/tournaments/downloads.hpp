// The routes of a tournament's files.
#pragma once

#include <set>
#include <string>

#include "server/api/api.hpp"
#include "server/features/tournaments/registry.hpp"

namespace crownhead::server {

class TournamentDownloads {
 public:
  TournamentDownloads(Api& api, const Settings& settings, SlowWork& slow_work, Registry& registry);

  Task<std::string> pdn(Caller by, std::string id);

 private:
  Task<std::string> gather(Caller by, std::string id);

  const Settings& settings_;
  SlowWork& slow_work_;
  Registry& registry_;
  /// By address.
  std::multiset<std::string> under_way_;
};

}  // namespace crownhead::server
