// What waits to be told to a player.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/store/connection.hpp"

namespace crownhead::db {

/// A player's older ones are deleted.
inline constexpr int notices_kept = 100;

struct Notice {
  /// They must be stored.
  std::string player;
  /// As docs/schemas.yaml lists them.
  std::string kind;
  /// Seconds since 1970.
  std::int64_t at = 0;
  std::optional<std::string> other;
  std::optional<std::string> game;
  std::optional<std::int64_t> until;
  std::string text;
  std::optional<std::string> tournament;
  bool read = false;
  /// Nothing until it is stored.
  std::optional<std::int64_t> number;
};

void each_column(Notice& notice, const auto& visit) {
  visit("number", notice.number);
  visit("player", notice.player);
  visit("at", notice.at);
  visit("kind", notice.kind);
  visit("other", notice.other);
  visit("game", notice.game);
  visit("until", notice.until);
  visit("text", notice.text);
  visit("tournament", notice.tournament);
  visit("read", notice.read);
}

void add_notice(Connection& connection, const Notice& notice);
/// Newest first.
std::vector<Notice> notices_of(Connection& connection, std::string_view player);
void mark_notices_read(Connection& connection, std::string_view player, std::int64_t up_to);

/// Deletes those that the player has not read about a tournament's pairings, which no longer hold.
void drop_pairing_notices(Connection& connection, std::string_view player, std::string_view tournament);

}  // namespace crownhead::db
