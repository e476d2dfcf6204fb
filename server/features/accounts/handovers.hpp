// Bringing a guest's games and uploads into an account. The asker shows both tokens.
#pragma once

#include <string>

#include "db/handover.hpp"
#include "server/features/accounts/departures.hpp"

namespace crownhead::server {

class Handovers {
 public:
  struct Handover {
    db::Player guest;
    db::Belongings belongings;
    int open_games_of_account;
  };

  Handovers(Api& api, const Settings& settings, SlowWork& slow_work, Identities& identities,
            Departures& departures);

  Task<Handover> preview(Caller caller, std::string guest_token);
  Task<Handover> make(Caller caller, std::string guest_token);

 private:
  const Settings& settings_;
  SlowWork& slow_work_;
  Identities& identities_;
  Departures& departures_;
};

}  // namespace crownhead::server
