// Challenges that wait for somebody who is away. Banning or deleting a player deletes theirs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

struct Challenge {
  std::string id;
  /// Seconds since 1970.
  std::int64_t created_at = 0;
  Player from;
  Player to;
  /// The challenger's side; absent for a random one.
  std::optional<rules::Side> color;
  rules::Terms terms;
};

// `since` is the earliest `created_at` that has not expired.

/// Stores it with its players, and deletes some that have expired.
void insert_challenge(Connection& connection, const Challenge& challenge, std::int64_t since);
std::optional<Challenge> load_challenge(Connection& connection, std::string_view id, std::int64_t since);
/// Those from and to a player, oldest first.
std::vector<Challenge> challenges_of(Connection& connection, std::string_view player, std::int64_t since);
/// False if it was gone already.
bool delete_challenge(Connection& connection, std::string_view id);

/// Whether the player is in a real-time game against a person, with a clock or a first move's time running.
bool is_on_the_clock(Connection& connection, std::string_view player);

}  // namespace crownhead::db
