#include "db/notices.hpp"

#include "db/store/columns.hpp"

namespace crownhead::db {

void add_notice(Connection& connection, const Notice& notice) {
  insert_row(connection, "INSERT INTO notices", notice);
  connection.run(
      "DELETE FROM notices WHERE number IN (SELECT number FROM notices WHERE player = ? ORDER BY number DESC "
      "LIMIT -1 OFFSET ?)",
      notice.player, notices_kept);
}

std::vector<Notice> notices_of(Connection& connection, std::string_view player) {
  return select_rows<Notice>(connection, "FROM notices WHERE player = ? ORDER BY number DESC", player);
}

void mark_notices_read(Connection& connection, std::string_view player, std::int64_t up_to) {
  connection.run("UPDATE notices SET read = 1 WHERE player = ? AND number <= ? AND NOT read", player, up_to);
}

void drop_pairing_notices(Connection& connection, std::string_view player, std::string_view tournament) {
  connection.run(
      "DELETE FROM notices WHERE player = ? AND tournament = ? AND kind IN ('paired', 'bye') AND NOT read",
      player, tournament);
}

}  // namespace crownhead::db
