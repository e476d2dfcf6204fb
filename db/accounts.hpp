// Accounts and their sessions. The writing functions belong inside a transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

struct Account {
  Player player;
  std::string password_hash;
  /// Seconds since 1970.
  std::int64_t created_at = 0;
};

std::optional<Account> load_account(Connection& connection, std::string_view player_id);
/// The name may be in any case.
std::optional<Account> account_named(Connection& connection, std::string_view name);

/// Whether anybody but this player has an account of this name in any case, or of one that looks like it, or
/// has the name for an id.
bool name_is_taken(Connection& connection, std::string_view name, std::string_view player_id);

/// Works out each account's `look_key`, if the file was last opened with other Unicode data or with none. It
/// also fills in any `search_key` that is missing.
void refresh_look_keys(Connection& connection);

/// Stores an account whose name is free. A stored guest with its id becomes it.
void add_account(Connection& connection, const Account& account);
void set_password_hash(Connection& connection, std::string_view player_id, std::string_view hash);

/// Forgets the name, the password, the sessions and the ratings. The games stay, under `deleted_name`.
/// Gives the player as they are shown from now on.
Player delete_account(Connection& connection, const std::string& player_id);

/// One sign-in. Its token is never stored.
struct Session {
  std::string id;
  std::string player;
  std::string token_digest;
  /// Seconds since 1970.
  std::int64_t created_at = 0;
};

inline constexpr int most_sessions = 100;

/// Gives the ids of the oldest sessions, which it revokes to keep the account within `most_sessions`.
std::vector<std::string> add_session(Connection& connection, const Session& session);
std::optional<Session> find_session(Connection& connection, std::string_view token_digest);
/// Newest first.
std::vector<Session> sessions_of(Connection& connection, std::string_view player_id);

/// These give the ids that they revoked.
std::vector<std::string> revoke_session(Connection& connection, std::string_view player_id,
                                        std::string_view id);
std::vector<std::string> revoke_sessions_but(Connection& connection, std::string_view player_id,
                                             std::string_view kept_id);

}  // namespace crownhead::db
