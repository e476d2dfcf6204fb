// The archive: searching it, and games on their way in and out.
#pragma once

#include "server/features/archive/exports.hpp"
#include "server/features/archive/removals.hpp"
#include "server/features/archive/search.hpp"
#include "server/features/archive/uploads.hpp"

namespace crownhead::server {

struct ArchiveFeature {
  ArchiveFeature(Api& api, const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
                 LiveGames& games)
      : exports(api, settings, loop, slow_work, games),
        importing(api, database),
        uploads(api, settings, loop, importing),
        removals(api, settings, loop, database, games) {
    add_search_route(api.routes, slow_work);
  }

  Exports exports;
  Importing importing;
  Uploads uploads;
  Removals removals;
};

}  // namespace crownhead::server
