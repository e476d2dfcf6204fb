// Removing and replacing imports. One stored game serves all who imported it: its uploaders, and the operator
// if it is public. None of them changes or deletes it for the others. Writing belongs inside a transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/imports.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

bool has_uploaded(Connection& connection, std::string_view player, std::string_view game);

/// The ids of the importer's games that seem to be other versions of `game`, which is stored as `id`. Those
/// with the same moves come first. `only_older` leaves out those that were stored after it.
std::vector<std::string> other_versions(Connection& connection, const Import& game, std::string_view id,
                                        const Importer& importer, bool only_older);

enum class Removal : std::uint8_t { not_theirs, kept_for_others, deleted };

/// Takes a game from the importer's own, and deletes it if it is nobody else's.
Removal remove_import(Connection& connection, std::string_view id, const Importer& importer);

/// Removes the import `earlier` in favour of `id`, which takes over the earlier one's id if neither game is
/// anybody else's. Gives the id that the game then has, or none unless both are the importer's.
std::optional<std::string> replace_import(Connection& connection, const std::string& earlier,
                                          const std::string& id, const Importer& importer);

}  // namespace crownhead::db
