#include "db/site.hpp"

#include "db/store/columns.hpp"

namespace crownhead::db {

SiteValues load_site_values(Connection& connection) {
  SiteValues values;
  for (Statement row = connection.query("SELECT key, value FROM site"); row.step();)
    values.emplace(row.get<std::string>(0), row.get<std::string>(1));
  return values;
}

void save_site_values(Connection& connection, const SiteValues& values) {
  for (const auto& [key, value] : values)
    connection.run("REPLACE INTO site VALUES (?, coalesce(?, x''))", key, Blob{value});
}

std::vector<Announcement> load_announcements(Connection& connection) {
  return select_rows<Announcement>(connection, "FROM announcements ORDER BY number DESC");
}

void add_announcement(Connection& connection, const Announcement& announcement) {
  insert_row(connection, "INSERT INTO announcements", announcement);
}

bool delete_announcement(Connection& connection, std::int64_t number) {
  return connection.run("DELETE FROM announcements WHERE number = ?", number) == 1;
}

Totals load_totals(Connection& connection) {
  Totals totals;
  Statement row = connection.query(
      "SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM games), page_count * page_size,"
      " (SELECT max(at) FROM acts WHERE action = 'backup') FROM pragma_page_count, pragma_page_size");
  row.step();
  row.read(totals.accounts, totals.games, totals.bytes, totals.last_backup_at);
  return totals;
}

}  // namespace crownhead::db
