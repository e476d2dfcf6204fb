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

/// How the id of a tournament's entrant without an account begins. The hyphen keeps it apart from those of
/// people.
inline constexpr std::string_view stand_in_prefix = "entrant-";

std::optional<Player> load_player(Connection& connection, std::string_view id);

/// A stored guest or an account by id, or an account by its name in any case. Never the CPU, a deleted
/// account or a stand-in.
std::optional<Player> find_player(Connection& connection, std::string_view id_or_account_name);

/// One who is no longer stored is shown as deleted.
Player player_or_deleted(Connection& connection, const std::string& id);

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
  /// Seconds since 1970. Nothing if it is for good.
  std::optional<std::int64_t> muted_until;
  std::optional<std::int64_t> banned_until;
  Role role = Role::member;
};

Standing standing_of(Connection& connection, std::string_view id);
void set_muted(Connection& connection, std::string_view id, bool muted,
               std::optional<std::int64_t> until = std::nullopt);
void set_banned(Connection& connection, std::string_view id, bool banned,
                std::optional<std::int64_t> until = std::nullopt);

/// When the first mute or ban that is for a time ends.
std::optional<std::int64_t> next_end_of_a_sanction(Connection& connection);
/// The players whose mute, or whose ban, has ended by `now` and is still to be lifted.
std::vector<std::string> mutes_ended(Connection& connection, std::int64_t now);
std::vector<std::string> bans_ended(Connection& connection, std::int64_t now);

}  // namespace crownhead::db
