// Care of SQLite's write-ahead log, beyond what SQLite does itself.
//
// After a failed sync, Linux may keep the data in its cache and count it as written. It then reads back
// correctly, a later sync succeeds, and yet it is not on the disk. The only cure is to write it again.
#pragma once

#include "db/store/connection.hpp"

namespace crownhead::db {

/// Writes the log over itself, and syncs it. The last process may have left commits there that were never
/// synced: SQLite takes them up, players would be shown them, and every later commit depends on them. Call it
/// inside a transaction.
void rewrite_log(Connection& connection);

/// Takes over a connection's automatic checkpoints, which copy the log into the database. SQLite would make
/// the commit wait for them, and would not say if one failed.
///
/// Each copies the whole log or nothing. SQLite counts a part as copied without syncing it, so if the next
/// checkpoint's sync failed, that part would never be written again, and would be lost with the log.
///
/// Each also holds the write lock. Up to version 3.51.2, a checkpoint without it can miss that another
/// program has just started the log anew, and later skip commits: https://sqlite.org/wal.html#walresetbug
class Checkpointer {
 public:
  /// Keeps to the connection's `PRAGMA wal_autocheckpoint`.
  explicit Checkpointer(Connection& connection);
  Checkpointer(const Checkpointer&) = delete;
  Checkpointer& operator=(const Checkpointer&) = delete;
  ~Checkpointer();

  /// Call it between transactions. Throws `Error` if the checkpoint fails, which loses nothing.
  void run_if_due();

 private:
  Connection& connection_;
  int interval_;
  int busy_timeout_ms_;
  /// The length of the log in pages: after the last commit, at the last checkpoint, and for the next one if
  /// the log has not started anew by then.
  int length_ = 0;
  int tried_at_ = 0;
  int retry_at_ = 0;
};

}  // namespace crownhead::db
