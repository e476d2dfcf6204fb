// Playing: a game's requests, a player's own games, and positions.
#pragma once

#include "server/features/play/game_requests.hpp"
#include "server/features/play/notices.hpp"

namespace crownhead::server {

void add_position_routes(Router& routes, const Settings& settings, LinePlayer& lines);
void add_turn_routes(Router& routes, SlowWork& slow_work, const LiveGames& games);

struct PlayFeature {
  PlayFeature(Api& api, const Settings& settings, Database& database, SlowWork& slow_work, Online& online,
              LiveGames& games, LinePlayer& lines, Identities& identities)
      : requests(api, settings, database, online, games, identities), notices(api, online, games) {
    add_position_routes(api.routes, settings, lines);
    add_turn_routes(api.routes, slow_work, games);
  }

  GameRequests requests;
  Notices notices;
};

}  // namespace crownhead::server
