// Who may take a seat in a game against a person. Every way into one is judged here, in the transaction that
// stores the seating, so that requests sent at once are counted exactly.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"
#include "protocol/refusal.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// Runs on a database thread, and may run twice. One that refuses must have written nothing.
using Condition = std::function<std::optional<protocol::Refusal>(db::Connection&)>;

/// Refuses if one of the players is banned or deleted, or has all the open games that they may.
Condition may_be_seated(std::vector<db::Player> players, const Settings& settings);
/// The same for all who sit in a new game.
Condition may_be_seated(const db::GameRecord& game, const Settings& settings);

}  // namespace crownhead::server
