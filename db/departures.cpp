#include "db/departures.hpp"

#include "db/accounts.hpp"
#include "db/handover.hpp"
#include "db/members.hpp"
#include "db/players.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {

// NOLINTNEXTLINE(misc-use-internal-linkage): columns.hpp would not find it in an unnamed namespace.
void each_column(Departure& departure, const auto& visit) {
  visit("player", departure.player);
  visit("kind", departure.kind);
  visit("heir", departure.heir);
}

void begin_departure(Connection& connection, const Departure& departure, std::optional<std::int64_t> until) {
  insert_row(connection, "INSERT OR IGNORE INTO departures", departure);
  if (departure.kind == Departure::Kind::ban) set_banned(connection, departure.player, true, until);
  if (departure.kind == Departure::Kind::deletion) {
    set_password_hash(connection, departure.player, "");
    set_role(connection, departure.player, Role::member);
  }
}

void end_departure(Connection& connection, const Departure& departure) {
  // Not before now, as what a deleted player has written goes with them, and a guest's is to go to the heir.
  if (departure.kind == Departure::Kind::handover) {
    hand_over_challenges(connection, departure.player, departure.heir.value());
    for (const std::string table : {"reports", "report_lines", "notices"})
      connection.run("UPDATE " + table + " SET player = ? WHERE player = ?", departure.heir,
                     departure.player);
    connection.run("UPDATE reports SET reporter = ? WHERE reporter = ?", departure.heir, departure.player);
    connection.run("UPDATE players SET deleted = 1 WHERE id = ?", departure.player);
  }
  connection.run("DELETE FROM departures WHERE player = ? AND kind = ?", departure.player, departure.kind);
}

std::vector<Departure> unfinished_departures(Connection& connection) {
  return select_rows<Departure>(connection, "FROM departures");
}

std::vector<std::string> invitations_of(Connection& connection, std::string_view player) {
  return connection.all(
      "SELECT id FROM games WHERE white = ?1 AND opponent = ?2 AND status = ?3 UNION ALL "
      "SELECT id FROM games WHERE black = ?1 AND opponent = ?2 AND status = ?3",
      player, Opponent::person, Status::waiting);
}

}  // namespace crownhead::db
