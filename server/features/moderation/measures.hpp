// What a moderator does about a player or a game.
#pragma once

#include <string>
#include <vector>

#include "db/ratings.hpp"
#include "server/features/accounts/sanctions.hpp"
#include "server/features/archive/removals.hpp"

namespace crownhead::server {

/// `who` is an account's name, or any player's id. Each task that ends in a string ends in JSON.
class Measures {
 public:
  Measures(Api& api, Database& database, SlowWork& slow_work, const Online& online, LiveGames& games,
           Identities& identities, Sanctions& sanctions, Removals& removals);

  Task<std::string> record_of(Caller by, std::string who);
  Task<std::string> impose(Caller by, std::string who, Sanction sanction);
  Task<> close_game(Caller by, std::string id);
  /// Takes back both players' changes of rating.
  Task<> refund_game(Caller by, std::string id);
  /// Gives opponents back what they have lost to the player, who keeps their own rating.
  Task<std::string> refund_opponents(Caller by, std::string who);

 private:
  void on_taken_back(const std::vector<db::RatingChange>& changes) const;

  Database& database_;
  SlowWork& slow_work_;
  const Online& online_;
  LiveGames& games_;
  Identities& identities_;
  Sanctions& sanctions_;
};

}  // namespace crownhead::server
