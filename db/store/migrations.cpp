#include "db/store/migrations.hpp"

#include <fmt/core.h>

#include "db/store/step_functions.hpp"

namespace crownhead::db {
namespace {

/// "CRWN", in the file's header.
constexpr int application_id = 0x4352574e;

void keep_copy(Connection& connection, int format) {
  const std::filesystem::path file =
      connection.first<std::string>("SELECT file FROM pragma_database_list WHERE name = 'main'").value();
  try {
    PendingFile copy{side_file(file, ".format-" + std::to_string(format))};
    copy_into(connection, copy);
    copy.give_to_owner_of(file);
    copy.publish();
  } catch (const Error& error) {
    throw Error{std::string{"it needs an upgrade, and no copy can be kept first: "} + error.what()};
  }
}

}  // namespace

int format_of(Connection& connection, std::span<const char* const> steps) {
  const int format = connection.first<int>("PRAGMA user_version").value_or(0);
  const bool empty = format == 0 && !connection.any("SELECT 1 FROM sqlite_schema");
  if (!empty && (format < 1 || connection.first<int>("PRAGMA application_id") != application_id)) {
    throw Error{"it is not a Crownhead database"};
  }
  if (format > static_cast<int>(steps.size())) {
    throw Error{fmt::format("a newer Crownhead wrote it (format {}, and this one reads up to {})", format,
                            steps.size())};
  }
  return format;
}

void copy_into(Connection& source, const PendingFile& copy) {
  source.run("VACUUM INTO ?", absolute(copy.path()).string());
}

void apply_missing_steps(Connection& connection, std::span<const char* const> steps) {
  const int format = format_of(connection, steps);
  if (format == std::ssize(steps)) return;
  add_step_functions(connection);
  try {
    connection.transact([&] {
      for (const char* step : steps.subspan(format)) connection.run_script(step);
      connection.run_script(
          fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps.size()));
    });
  } catch (const Error& error) {
    if (format == 0) throw;
    throw Error{
        fmt::format("its upgrade from format {} failed, and changed nothing: {}", format, error.what())};
  }
}

void migrate(Connection& connection, std::span<const char* const> steps) {
  const int format = format_of(connection, steps);
  if (format > 0 && format < std::ssize(steps)) keep_copy(connection, format);
  if (connection.first<std::string>("PRAGMA journal_mode = WAL") != "wal") {
    throw Error{"its file system does not support SQLite's write-ahead log"};
  }
  // FULL syncs the log at every commit, so that a commit survives a power cut too.
  connection.run_script("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216");
  apply_missing_steps(connection, steps);
  connection.run_script("PRAGMA foreign_keys = ON");
}

}  // namespace crownhead::db
