// Whom an account follows or has blocked, and how two players have fared against each other.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

/// The numbers are stored. One takes the place of the other.
enum class Tie : std::uint8_t { follow, block };

std::optional<Tie> tie_of(Connection& connection, std::string_view player, std::string_view other);
/// `other` must be stored.
void set_tie(Connection& connection, std::string_view player, std::string_view other, Tie tie);
/// Does nothing if the tie is of the other kind.
void cut_tie(Connection& connection, std::string_view player, std::string_view other, Tie tie);
/// In the order of their names.
std::vector<Player> tied_to(Connection& connection, std::string_view player, Tie tie);
/// Whether either has blocked the other.
bool are_kept_apart(Connection& connection, std::string_view one, std::string_view other);

struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

/// From the side of `player`, in all their finished games.
Tally head_to_head(Connection& connection, std::string_view player, std::string_view other);

}  // namespace crownhead::db
