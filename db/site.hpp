// What an admin has set on the page, and the site's announcements.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/store/connection.hpp"

namespace crownhead::db {

using SiteValues = std::map<std::string, std::string>;

SiteValues load_site_values(Connection& connection);
/// It leaves the other keys as they are.
void save_site_values(Connection& connection, const SiteValues& values);

struct Announcement {
  std::string text;
  /// Seconds since 1970.
  std::int64_t created_at = 0;
  /// Nothing until it is stored.
  std::optional<std::int64_t> number;
};

void each_column(Announcement& announcement, const auto& visit) {
  visit("number", announcement.number);
  visit("created_at", announcement.created_at);
  visit("text", announcement.text);
}

/// Newest first.
std::vector<Announcement> load_announcements(Connection& connection);
void add_announcement(Connection& connection, const Announcement& announcement);
/// False if there was none.
bool delete_announcement(Connection& connection, std::int64_t number);

struct Totals {
  int accounts = 0;
  std::int64_t games = 0;
  std::int64_t bytes = 0;
  /// The last download of a backup, in seconds since 1970.
  std::optional<std::int64_t> last_backup_at;
};

Totals load_totals(Connection& connection);

}  // namespace crownhead::db
