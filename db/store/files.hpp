// The files that belong to a database: how they are named, made and put in place.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace crownhead::db {

/// The database's real path with `suffix` added, so that every name for the file gives the same side file.
std::filesystem::path side_file(const std::filesystem::path& database, std::string_view suffix);

/// Makes an empty file, unless there is one. False if it cannot, with the cause in `errno`.
///
/// What root makes would be closed to a server that runs as its own user, so it goes to the owner of the
/// database, or else of its folder. SQLite gives its own side files the database's owner and permissions.
bool make_file(const std::filesystem::path& file, const std::filesystem::path& database,
               unsigned permissions = 0600);

/// Such as 2026-01-31-093000, in UTC.
std::string time_for_a_name();

/// Waits until a file, or a folder's list of names, is on disk. Throws `Error`.
void sync_to_disk(const std::filesystem::path& path);

/// A private file beside `target`, which takes that name only once it is whole and on disk, and is removed if
/// it never does. Everything throws `Error`.
class PendingFile {
 public:
  /// Also clears away what an earlier one for `target` left when its process was killed.
  explicit PendingFile(std::filesystem::path target);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  const std::filesystem::path& path() const { return path_; }

  /// See `make_file`.
  void give_to_owner_of(const std::filesystem::path& database) const;
  /// Replaces the target in one step.
  void publish();

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace crownhead::db
