// Players among each other: search, follows, blocks, and each one's notices.
#pragma once

#include "server/features/lobby/feature.hpp"
#include "server/features/people/inbox.hpp"
#include "server/features/people/people.hpp"

namespace crownhead::server {

struct PeopleFeature {
  PeopleFeature(Api& api, const Settings& settings, Database& database, SlowWork& slow_work,
                const Online& online, Identities& identities, LobbyFeature& lobby)
      : people(api, settings, database, slow_work, online, identities, lobby.lobby, lobby.challenges),
        inbox(api, database, slow_work, online, lobby.challenges) {}

  People people;
  Inbox inbox;
};

}  // namespace crownhead::server
