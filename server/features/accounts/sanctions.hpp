// Warning, muting, banning and renaming a player, from the page or from the command line.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "server/features/accounts/departures.hpp"

namespace crownhead::server {

struct Sanction {
  enum class Kind { warn, mute, unmute, ban, unban };

  Kind kind;
  /// How long a mute or a ban lasts. Nothing is for good.
  std::optional<std::int64_t> seconds;
  std::string reason;
};

/// `who` is an account's name, or any player's id.
class Sanctions {
 public:
  Sanctions(Startup& startup, const Settings& settings, Loop& loop, Database& database, const Online& online,
            Identities& identities, Departures& departures);

  Task<db::Player> impose(Caller by, std::string who, Sanction sanction);
  /// Ends in the player before and after.
  Task<std::pair<db::Player, db::Player>> rename(Caller by, std::string who, std::string name);

 private:
  /// Lifts those whose time is over, and ends in when to look again, if ever.
  Task<std::optional<Millis>> lift_ended();
  void watch_ends();

  const Startup& startup_;
  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  const Online& online_;
  Identities& identities_;
  Departures& departures_;
  std::unique_ptr<Timer> timer_;
};

}  // namespace crownhead::server
