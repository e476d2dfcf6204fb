// Copies of a database, and putting one back. Each throws `Error`, having lost nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "db/store/connection.hpp"

namespace crownhead::db {

/// Opens a database of this or an older format for reading. An empty file is refused too.
Connection open_to_read(const std::filesystem::path& database);

/// Writes one moment of the database to `to`, as a single private file, while others go on writing. If `to`
/// is a folder, the copy is named after the time. It replaces an earlier copy, but no other file. Gives the
/// copy's path.
std::filesystem::path back_up(const std::filesystem::path& database, const std::filesystem::path& to);

/// Makes a copy of `from` the database. `verify` is given `from` first, and stops the work by throwing.
/// Throws `InUse` if a server has the database. Gives the name under which the old one is kept, if there was
/// one.
std::optional<std::filesystem::path> restore(const std::filesystem::path& database,
                                             const std::filesystem::path& from,
                                             const std::function<void(Connection&)>& verify);

}  // namespace crownhead::db
