// Finding an opponent.
#pragma once

#include "server/features/lobby/challenges.hpp"

namespace crownhead::server {

struct LobbyFeature {
  LobbyFeature(Api& api, const Settings& settings, Loop& loop, Database& database, Online& online,
               Topics& topics, LiveGames& games)
      : lobby(api, settings, loop, database, online, topics, games),
        challenges(api, settings, database, online, games, lobby) {}

  Lobby lobby;
  Challenges challenges;
};

}  // namespace crownhead::server
