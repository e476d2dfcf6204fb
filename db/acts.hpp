// The log of privileged acts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/store/connection.hpp"

namespace crownhead::db {

struct Act {
  /// As docs/schemas.yaml lists them.
  std::string action;
  /// Whom it was done to.
  std::optional<std::string> player;
  std::optional<std::string> game;
  std::optional<std::string> group_name;
  std::optional<std::int64_t> until;
  /// It is erased when `player` is deleted.
  std::string detail;
  /// Nothing for the operator, or the server itself.
  std::optional<std::string> actor;
  /// Seconds since 1970.
  std::int64_t at = 0;
  /// Nothing until it is stored.
  std::optional<std::int64_t> number;
};

void each_column(Act& act, const auto& visit) {
  visit("number", act.number);
  visit("at", act.at);
  visit("actor", act.actor);
  visit("action", act.action);
  visit("player", act.player);
  visit("game", act.game);
  visit("group_name", act.group_name);
  visit("until", act.until);
  visit("detail", act.detail);
}

void add_act(Connection& connection, const Act& act);
/// Newest first, from below the number `before`. With a `player`, those by them or to them.
std::vector<Act> list_acts(Connection& connection, const std::optional<std::string>& player,
                           std::optional<std::int64_t> before, int most);
/// What moderators have done about a player, newest first.
std::vector<Act> sanctions_on(Connection& connection, std::string_view player, int most);

}  // namespace crownhead::db
