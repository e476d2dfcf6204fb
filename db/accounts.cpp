#include "db/accounts.hpp"

#include <fmt/core.h>

#include "db/account_name.hpp"
#include "db/players.hpp"
#include "db/store/columns.hpp"
#include "text/spelling.hpp"

namespace crownhead::db {

// NOLINTNEXTLINE(misc-use-internal-linkage): columns.hpp would not find it in an unnamed namespace.
void each_column(Session& session, const auto& visit) {
  visit("id", session.id);
  visit("player", session.player);
  visit("token_digest", BlobField{session.token_digest});
  visit("created_at", session.created_at);
}

// NOLINTNEXTLINE(misc-use-internal-linkage): columns.hpp would not find it in an unnamed namespace.
void each_column(Account& account, const auto& visit) {
  visit("player", account.player.id);
  visit("password_hash", account.password_hash);
  visit("created_at", account.created_at);
}

std::optional<Account> load_account(Connection& connection, std::string_view player_id) {
  auto account = select_row<Account>(connection, "FROM accounts WHERE player = ?", player_id);
  if (account) account->player = load_player(connection, player_id).value_or(account->player);
  return account;
}

std::optional<Account> account_named(Connection& connection, std::string_view name) {
  const auto id =
      connection.first<std::string>("SELECT player FROM accounts WHERE name_key = ?", name_key(name));
  return id ? load_account(connection, *id) : std::nullopt;
}

bool name_is_taken(Connection& connection, std::string_view name, std::string_view player_id) {
  return connection.any("SELECT 1 FROM accounts WHERE (name_key = ? OR look_key = ?) AND player != ?",
                        name_key(name), look_key(name), player_id) ||
         (name != player_id && load_player(connection, name));
}

void refresh_look_keys(Connection& connection) {
  for (const std::string& id : connection.all("SELECT player FROM accounts WHERE search_key IS NULL"))
    connection.run("UPDATE accounts SET search_key = ? WHERE player = ?",
                   search_key(player_or_deleted(connection, id).name), id);
  const std::string version = unicode::skeleton_version();
  if (connection.first<std::string>("SELECT value FROM meta WHERE key = 'look_keys'") == version) return;
  for (const std::string& id : connection.all("SELECT player FROM accounts")) {
    if (const auto player = load_player(connection, id))
      connection.run("UPDATE accounts SET look_key = ? WHERE player = ?", look_key(player->name), id);
  }
  connection.run("REPLACE INTO meta VALUES ('look_keys', ?)", version);
}

void add_account(Connection& connection, const Account& account) {
  const Player& player = account.player;
  insert_row(connection, "INSERT INTO players", player,
             "ON CONFLICT (id) DO UPDATE SET name = excluded.name, kind = excluded.kind");
  const auto& [names, marks] = columns_of<Account>();
  run_with_row(connection,
               fmt::format("INSERT INTO accounts ({}, name_key, look_key, search_key) VALUES ({}, ?, ?, ?)",
                           names, marks),
               account, name_key(player.name), look_key(player.name), search_key(player.name));
}

void set_password_hash(Connection& connection, std::string_view player_id, std::string_view hash) {
  connection.run("UPDATE accounts SET password_hash = ? WHERE player = ?", hash, player_id);
}

Player delete_account(Connection& connection, const std::string& player_id) {
  Player shown{player_id, std::string{deleted_name}, PlayerKind::guest};
  connection.run("DELETE FROM accounts WHERE player = ?", player_id);
  connection.run("UPDATE players SET name = ?, kind = ?, deleted = 1 WHERE id = ?", shown.name, shown.kind,
                 player_id);
  return shown;
}

std::vector<std::string> add_session(Connection& connection, const Session& session) {
  insert_row(connection, "INSERT INTO sessions", session);
  return connection.all(
      "DELETE FROM sessions WHERE number IN"
      " (SELECT number FROM sessions WHERE player = ? ORDER BY number DESC LIMIT -1 OFFSET ?) RETURNING id",
      session.player, most_sessions);
}

std::optional<Session> find_session(Connection& connection, std::string_view token_digest) {
  return select_row<Session>(connection, "FROM sessions WHERE token_digest = ?", Blob{token_digest});
}

std::vector<Session> sessions_of(Connection& connection, std::string_view player_id) {
  return select_rows<Session>(connection, "FROM sessions WHERE player = ? ORDER BY number DESC", player_id);
}

std::vector<std::string> revoke_session(Connection& connection, std::string_view player_id,
                                        std::string_view id) {
  return connection.all("DELETE FROM sessions WHERE player = ? AND id = ? RETURNING id", player_id, id);
}

std::vector<std::string> revoke_sessions_but(Connection& connection, std::string_view player_id,
                                             std::string_view kept_id) {
  return connection.all("DELETE FROM sessions WHERE player = ? AND id != ? RETURNING id", player_id, kept_id);
}

}  // namespace crownhead::db
