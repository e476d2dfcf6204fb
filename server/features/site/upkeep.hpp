// How an admin looks after the server: its health, its log of privileged acts, and a backup.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/api/api.hpp"
#include "server/features/bots/bots.hpp"
#include "server/live/live_games.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

/// Destroy it only once the loop has stopped.
class Upkeep {
 public:
  Upkeep(Api& api, const Settings& settings, Loop& loop, Database& database, const Online& online,
         const LiveGames& games, const Bots& bots);

  /// These two end in JSON.
  Task<std::string> health();
  Task<std::string> acts(std::optional<std::string> player, std::optional<std::int64_t> cursor);
  /// Ends in the bytes of a copy of the database.
  Task<std::string> backup(Caller by);

 private:
  const Settings& settings_;
  const Loop& loop_;
  Database& database_;
  const Online& online_;
  const LiveGames& games_;
  const Bots& bots_;
  bool copying_ = false;
  Worker copier_;
};

}  // namespace crownhead::server
