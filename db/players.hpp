// Stored players. A guest is stored only once they sit in a stored game.
#pragma once

#include <optional>
#include <string_view>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

void each_column(Player& player, const auto& visit) {
  visit("id", player.id);
  visit("name", player.name);
  visit("kind", player.kind);
}

std::optional<Player> load_player(Connection& connection, std::string_view id);

/// A stored guest or an account by id, or an account by its name in any case. Never the CPU, nor a deleted
/// account.
std::optional<Player> find_player(Connection& connection, std::string_view id_or_account_name);

/// Stores a player who is new. One who is stored already stays as they are.
void add_player(Connection& connection, const Player& player);

/// Gives a stored guest the name that they chose, unless the operator chose theirs.
void rename_guest(Connection& connection, const Player& guest);

/// The operator's renaming, of a guest or an account. An account's new name must be free.
void impose_name(Connection& connection, const Player& player);

struct Standing {
  bool muted = false;
  bool banned = false;
  /// Or about to be: see departures.hpp.
  bool deleted = false;
};
Standing standing_of(Connection& connection, std::string_view id);
void set_muted(Connection& connection, std::string_view id, bool muted);
void set_banned(Connection& connection, std::string_view id, bool banned);

}  // namespace crownhead::db
