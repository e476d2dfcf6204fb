// Reports, and a moderator's tools.
#pragma once

#include "server/features/moderation/engine_match.hpp"
#include "server/features/moderation/measures.hpp"
#include "server/features/moderation/reports.hpp"

namespace crownhead::server {

struct ModerationFeature {
  ModerationFeature(Api& api, const Settings& settings, const Loop& loop, Database& database,
                    SlowWork& slow_work, Online& online, LiveGames& games, Bots& bots, Identities& identities,
                    Sanctions& sanctions, Removals& removals)
      : reports(api, settings, loop, database, slow_work, online, games, identities),
        measures(api, database, slow_work, online, games, identities, sanctions, removals),
        engine_match(api, settings, database, slow_work, bots, identities) {}

  Reports reports;
  Measures measures;
  EngineMatch engine_match;
};

}  // namespace crownhead::server
