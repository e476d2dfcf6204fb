// Players who have left, and whose games are still being seen to. That takes many commits, so it is noted
// first, and a server that is stopped midway takes it up again. The writing functions belong in a
// transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/store/connection.hpp"

namespace crownhead::db {

struct Departure {
  /// The numbers are stored: add at the end.
  enum class Kind : std::uint8_t { ban, deletion, handover };

  std::string player;
  Kind kind = Kind::ban;
  /// In a handover, the account that gets the guest's games.
  std::optional<std::string> heir;

  bool operator==(const Departure&) const = default;
};

/// Notes it, and shuts the player out: their tokens and their password stop working. They must be stored.
/// A ban may end at `until`.
void begin_departure(Connection& connection, const Departure& departure,
                     std::optional<std::int64_t> until = std::nullopt);
void end_departure(Connection& connection, const Departure& departure);
std::vector<Departure> unfinished_departures(Connection& connection);

/// The ids of a player's games that nobody has joined yet.
std::vector<std::string> invitations_of(Connection& connection, std::string_view player);

}  // namespace crownhead::db
