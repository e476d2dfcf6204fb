#include "db/players.hpp"

#include "db/account_name.hpp"
#include "db/accounts.hpp"
#include "db/departures.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {

std::optional<Player> load_player(Connection& connection, std::string_view id) {
  return select_row<Player>(connection, "FROM players WHERE id = ?", id);
}

std::optional<Player> find_player(Connection& connection, std::string_view id_or_account_name) {
  if (const auto account = load_account(connection, id_or_account_name)) return account->player;
  auto guest = id_or_account_name.starts_with(stand_in_prefix) ? std::nullopt
                                                               : load_player(connection, id_or_account_name);
  if (guest && guest->kind == PlayerKind::guest && !standing_of(connection, guest->id).deleted) return guest;
  const auto account = account_named(connection, id_or_account_name);
  return account ? std::optional{account->player} : std::nullopt;
}

Player player_or_deleted(Connection& connection, const std::string& id) {
  return load_player(connection, id).value_or(Player{id, std::string{deleted_name}});
}

void add_player(Connection& connection, const Player& player) {
  insert_row(connection, "INSERT INTO players", player, "ON CONFLICT (id) DO NOTHING");
}

void rename_guest(Connection& connection, const Player& guest) {
  connection.run("UPDATE players SET name = ? WHERE id = ? AND kind = ? AND NOT name_imposed AND NOT deleted",
                 guest.name, guest.id, PlayerKind::guest);
}

void impose_name(Connection& connection, const Player& player) {
  connection.run("UPDATE players SET name = ?, name_imposed = 1 WHERE id = ?", player.name, player.id);
  connection.run("UPDATE accounts SET name_key = ?, look_key = ?, search_key = ? WHERE player = ?",
                 name_key(player.name), look_key(player.name), search_key(player.name), player.id);
}

Standing standing_of(Connection& connection, std::string_view id) {
  Standing standing;
  Statement row = connection.query(
      "SELECT muted, banned, deleted OR EXISTS (SELECT 1 FROM departures WHERE player = id AND "
      "departures.kind != ?),"
      " muted_until, banned_until, (SELECT role FROM accounts WHERE player = id) FROM players WHERE id = ?",
      Departure::Kind::ban, id);
  if (row.step())
    row.read(standing.muted, standing.banned, standing.deleted, standing.muted_until, standing.banned_until,
             standing.role);
  return standing;
}

void set_muted(Connection& connection, std::string_view id, bool muted, std::optional<std::int64_t> until) {
  connection.run("UPDATE players SET muted = ?, muted_until = ? WHERE id = ?", muted, until, id);
}

void set_banned(Connection& connection, std::string_view id, bool banned, std::optional<std::int64_t> until) {
  connection.run("UPDATE players SET banned = ?, banned_until = ? WHERE id = ?", banned, until, id);
}

std::optional<std::int64_t> next_end_of_a_sanction(Connection& connection) {
  return connection.first<std::int64_t>(
      "SELECT min(time) FROM (SELECT min(muted_until) AS time FROM players WHERE muted_until IS NOT NULL"
      " UNION ALL SELECT min(banned_until) FROM players WHERE banned_until IS NOT NULL)");
}

std::vector<std::string> mutes_ended(Connection& connection, std::int64_t now) {
  return connection.all("SELECT id FROM players WHERE muted_until <= ?", now);
}

std::vector<std::string> bans_ended(Connection& connection, std::int64_t now) {
  return connection.all("SELECT id FROM players WHERE banned_until <= ?", now);
}

}  // namespace crownhead::db
