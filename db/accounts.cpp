#include "db/accounts.hpp"

#include "db/account_name.hpp"
#include "db/players.hpp"
#include "db/store/columns.hpp"
#include "text/spelling.hpp"

namespace crownhead::db {
namespace {

Session read_session(Statement& row) {
  Session session;
  row.read(session.id, session.player, session.token_digest, session.created_at);
  return session;
}

}  // namespace

std::optional<Account> load_account(Connection& connection, std::string_view player_id) {
  Statement row = connection.query(
      "SELECT id, name, kind, password_hash, created_at FROM accounts JOIN players ON id = player"
      " WHERE player = ?",
      player_id);
  if (!row.step()) return std::nullopt;
  Account account;
  row.read(account.player.id, account.player.name, account.player.kind, account.password_hash,
           account.created_at);
  return account;
}

std::optional<Account> account_named(Connection& connection, std::string_view name) {
  const auto id =
      connection.first<std::string>("SELECT player FROM accounts WHERE name_key = ?", name_key(name));
  return id ? load_account(connection, *id) : std::nullopt;
}

bool name_is_taken(Connection& connection, std::string_view name, std::string_view player_id) {
  return connection.first<int>("SELECT 1 FROM accounts WHERE (name_key = ? OR look_key = ?) AND player != ?",
                               name_key(name), look_key(name), player_id) ||
         (name != player_id && load_player(connection, name));
}

void refresh_look_keys(Connection& connection) {
  const std::string version = unicode::skeleton_version();
  if (connection.first<std::string>("SELECT value FROM meta WHERE key = 'look_keys'") == version) return;
  for (const std::string& id : ids_from(connection.query("SELECT player FROM accounts"))) {
    if (const auto player = load_player(connection, id))
      connection.run("UPDATE accounts SET look_key = ? WHERE player = ?", look_key(player->name), id);
  }
  connection.run("REPLACE INTO meta VALUES ('look_keys', ?)", version);
}

void add_account(Connection& connection, const Account& account) {
  const Player& player = account.player;
  connection.run(
      "INSERT INTO players (id, name, kind) VALUES (?1, ?2, ?3)"
      " ON CONFLICT (id) DO UPDATE SET name = ?2, kind = ?3",
      player.id, player.name, player.kind);
  connection.run(
      "INSERT INTO accounts (player, name_key, look_key, password_hash, created_at) VALUES (?, ?, ?, ?, ?)",
      player.id, name_key(player.name), look_key(player.name), account.password_hash, account.created_at);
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
  connection.run("INSERT INTO sessions (id, player, token_digest, created_at) VALUES (?, ?, ?, ?)",
                 session.id, session.player, Blob{session.token_digest}, session.created_at);
  return ids_from(connection.query(
      "DELETE FROM sessions WHERE number IN"
      " (SELECT number FROM sessions WHERE player = ? ORDER BY number DESC LIMIT -1 OFFSET ?) RETURNING id",
      session.player, most_sessions));
}

std::optional<Session> find_session(Connection& connection, std::string_view token_digest) {
  Statement row = connection.query(
      "SELECT id, player, token_digest, created_at FROM sessions WHERE token_digest = ?", Blob{token_digest});
  return row.step() ? std::optional{read_session(row)} : std::nullopt;
}

std::vector<Session> sessions_of(Connection& connection, std::string_view player_id) {
  Statement row = connection.query(
      "SELECT id, player, token_digest, created_at FROM sessions WHERE player = ? ORDER BY number DESC",
      player_id);
  std::vector<Session> sessions;
  while (row.step()) sessions.push_back(read_session(row));
  return sessions;
}

std::vector<std::string> revoke_session(Connection& connection, std::string_view player_id,
                                        std::string_view id) {
  return ids_from(
      connection.query("DELETE FROM sessions WHERE player = ? AND id = ? RETURNING id", player_id, id));
}

std::vector<std::string> revoke_sessions_but(Connection& connection, std::string_view player_id,
                                             std::string_view kept_id) {
  return ids_from(
      connection.query("DELETE FROM sessions WHERE player = ? AND id != ? RETURNING id", player_id, kept_id));
}

}  // namespace crownhead::db
