// Guests and accounts: who they are, their ratings, and how they leave.
#pragma once

#include "server/features/accounts/account_commands.hpp"
#include "server/features/accounts/accounts.hpp"
#include "server/features/accounts/handovers.hpp"
#include "server/features/accounts/profiles.hpp"

namespace crownhead::server {

struct AccountsFeature {
  AccountsFeature(Api& api, const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
                  Online& online, LiveGames& games)
      : identities(api, settings, loop, database, online, games),
        departures(api.startup, loop, database, online, games, identities),
        accounts(api, settings, loop, database, slow_work, identities, departures),
        handovers(api, settings, slow_work, identities, departures),
        profiles(api, slow_work, online),
        sanctions(api.startup, settings, loop, database, online, identities, departures),
        staff(settings, loop, database, online, identities, departures) {
    add_account_commands(api, staff, sanctions);
  }

  Identities identities;
  Departures departures;
  Accounts accounts;
  Handovers handovers;
  Profiles profiles;
  Sanctions sanctions;
  Staff staff;
};

}  // namespace crownhead::server
