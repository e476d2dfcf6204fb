// Keeps a second writing process off a database.
#pragma once

#include <filesystem>

#include "db/store/connection.hpp"
#include "db/store/files.hpp"

namespace crownhead::db {

/// Another process holds the lock.
class InUse : public Error {
 public:
  InUse() : Error("another crownhead process is using it") {}
};

/// A lock on a side file, so that backups and readers can still open the database itself. The system
/// releases it when the process ends, however it ends.
class FileLock {
 public:
  /// Throws `InUse`, or `Error`.
  explicit FileLock(const std::filesystem::path& database);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

}  // namespace crownhead::db
