// Finding players, and following or blocking them.
#pragma once

#include <string>

#include "db/ties.hpp"
#include "server/features/accounts/identities.hpp"
#include "server/features/lobby/challenges.hpp"
#include "server/features/lobby/lobby.hpp"

namespace crownhead::server {

/// `who` is an account's name, or any player's id. Each task that ends in a string ends in JSON.
class People {
 public:
  People(Api& api, const Settings& settings, Database& database, SlowWork& slow_work, const Online& online,
         Identities& identities, Lobby& lobby, Challenges& challenges);

  Task<std::string> search(Caller by, std::string name);
  Task<std::string> relation(Caller by, std::string who);
  Task<std::string> follows(Caller by);
  Task<std::string> blocks(Caller by);
  Task<> set_tie(Caller by, std::string who, db::Tie tie, bool on);

 private:
  const Settings& settings_;
  Database& database_;
  SlowWork& slow_work_;
  const Online& online_;
  Identities& identities_;
  Lobby& lobby_;
  Challenges& challenges_;
};

}  // namespace crownhead::server
