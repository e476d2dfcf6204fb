// Tells players what happens in their games against people, whichever page they are on.
#pragma once

#include "server/api/api.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

class Notices {
 public:
  Notices(Api& api, Online& online, LiveGames& games);

 private:
  Task<> follow(Caller caller, bool on);
  void tell(const LiveGame& game, const News& news, Instant now) const;

  ClientsByPlayer& followers_;
};

}  // namespace crownhead::server
