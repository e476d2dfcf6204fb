// What a leader does with a group's members: their passwords, their games, and seating them.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "server/features/accounts/staff.hpp"
#include "server/features/clubs/leading.hpp"
#include "server/features/play/game_requests.hpp"

namespace crownhead::server {

class Lessons {
 public:
  using Pair = std::pair<std::string, std::string>;

  Lessons(Api& api, const Settings& settings, Database& database, SlowWork& slow_work, const Online& online,
          Staff& staff, GameRequests& games);

  /// Ends in the new one.
  Task<std::string> reset_password(Caller by, std::string group, std::string who);
  /// These two end in JSON.
  Task<std::string> games_of(Caller by, std::string group, std::string who,
                             std::optional<std::int64_t> cursor);
  /// White is first in a pair. Without `pairs`, those who are online and free are paired at random.
  Task<std::string> seat(Caller by, std::string group, protocol::Create terms,
                         std::optional<std::vector<Pair>> pairs);

 private:
  Task<db::Player> find_in_care(const Caller& by, const std::string& group, const std::string& who);
  /// In a random order.
  Task<std::vector<db::Player>> find_free(const Caller& by, const std::string& group);
  Task<std::string> seat_all(const Caller& by, const std::string& group, const protocol::Create& terms,
                             const std::optional<std::vector<Pair>>& pairs);

  const Settings& settings_;
  Database& database_;
  SlowWork& slow_work_;
  const Online& online_;
  Staff& staff_;
  GameRequests& games_;
  /// The groups that are being seated, so that a second click does not seat them twice.
  std::set<std::string> seating_;
};

}  // namespace crownhead::server
