// The schema, as the steps that lead to it. `PRAGMA user_version` counts the steps that a file has had.
#pragma once

#include <span>

#include "db/store/connection.hpp"
#include "db/store/files.hpp"

namespace crownhead::db {

/// The SQL of each file in db/migrations/. A released step never changes: add a new one.
std::span<const char* const> migrations();

/// The format of the file, 0 if it is empty. Throws `Error` if another program or a newer release made it.
int format_of(Connection& connection, std::span<const char* const> steps = migrations());

/// Fills an empty file with one moment of the database, in the same format, without its free space and with
/// no need for a log.
void copy_into(Connection& source, const PendingFile& copy);

/// Brings the file up to date in one transaction. If a step fails, it is left as it was.
void apply_missing_steps(Connection& connection, std::span<const char* const> steps = migrations());

/// Sets the connection up for durable writing, and applies the missing steps. A file of the older format N is
/// first copied to `FILE.format-N`. One that `format_of` refuses, or that cannot be copied, is left as it
/// was.
void migrate(Connection& connection, std::span<const char* const> steps = migrations());

}  // namespace crownhead::db
