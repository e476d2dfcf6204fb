// The site as its admins set it up and look after it.
#pragma once

#include "server/features/site/announcements.hpp"
#include "server/features/site/look_and_switches.hpp"
#include "server/features/site/upkeep.hpp"

namespace crownhead::server {

struct SiteFeature {
  SiteFeature(Api& api, Settings& settings, Loop& loop, Database& database, const Online& online,
              const LiveGames& games, const Bots& bots)
      : look_and_switches(api, settings, database, online),
        announcements(api, database, online),
        upkeep(api, settings, loop, database, online, games, bots) {}

  LookAndSwitches look_and_switches;
  Announcements announcements;
  Upkeep upkeep;
};

}  // namespace crownhead::server
