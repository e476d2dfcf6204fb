// Who may have a game. All the limits on that are here.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// Runs on a database thread, and may run twice. One that refuses must have written nothing.
using Condition = std::function<std::optional<Refusal>(db::Connection&)>;

class Admission {
 public:
  Admission(const Settings& settings, const Loop& loop);

  /// Counts a request that could lead to a new game.
  std::optional<Refusal> charge(const db::Player& player, const std::string& address);

  // These are judged in the transaction that stores the seating, so that requests sent at once are counted
  // exactly.

  /// Refuses if one of the players is banned or deleted, or has all the open games that they may.
  Condition may_be_seated(std::vector<db::Player> players) const;
  /// The same for all who sit in a new game against a person.
  Condition may_be_seated(const db::GameRecord& game) const;

 private:
  const Settings& settings_;
  Quota by_player_;
  Quota by_address_;
};

}  // namespace crownhead::server
