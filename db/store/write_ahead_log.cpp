#include "db/store/write_ahead_log.hpp"

#include <algorithm>
#include <vector>

#include <sqlite3.h>

namespace crownhead::db {
namespace {

void check(int code) {
  if (code != SQLITE_OK) throw Error{std::string{"its log cannot be written: "} + sqlite3_errstr(code)};
}

/// SQLite's busy handler during a checkpoint. It gives a reader a moment to end, and then calls the
/// checkpoint off, which would otherwise go on to copy a part of the log.
int wait_or_call_off(void* handle, int times_asked) {
  constexpr int most_waits = 2;
  if (times_asked < most_waits) {
    sqlite3_sleep(1);
    return 1;
  }
  sqlite3_interrupt(static_cast<sqlite3*>(handle));
  return 0;
}

}  // namespace

void rewrite_log(Connection& connection) {
  sqlite3_file* log = nullptr;
  check(sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                             static_cast<void*>(&log)));
  sqlite3_int64 size = 0;
  check(log->pMethods->xFileSize(log, &size));
  // The largest page, and so the most that a VFS must take at once.
  std::vector<char> bytes(65'536);
  for (sqlite3_int64 at = 0; at < size; at += std::ssize(bytes)) {
    const auto length = static_cast<int>(std::min<sqlite3_int64>(size - at, std::ssize(bytes)));
    check(log->pMethods->xRead(log, bytes.data(), length, at));
    check(log->pMethods->xWrite(log, bytes.data(), length, at));
  }
  if (size > 0) check(log->pMethods->xSync(log, SQLITE_SYNC_NORMAL));
}

Checkpointer::Checkpointer(Connection& connection)
    : connection_(connection),
      interval_(connection.first<int>("PRAGMA wal_autocheckpoint").value()),
      busy_timeout_ms_(connection.first<int>("PRAGMA busy_timeout").value()) {
  const auto on_commit = [](void* length, sqlite3*, const char*, int pages) {
    *static_cast<int*>(length) = pages;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(connection.handle(), on_commit, &length_);
}

Checkpointer::~Checkpointer() { sqlite3_wal_hook(connection_.handle(), nullptr, nullptr); }

void Checkpointer::run_if_due() {
  const int length = std::exchange(length_, 0);
  if (length > 0 && length < tried_at_) tried_at_ = retry_at_ = 0;
  if (length < std::max(interval_, retry_at_)) return;
  sqlite3* handle = connection_.handle();
  sqlite3_busy_handler(handle, wait_or_call_off, handle);
  const int code = sqlite3_wal_checkpoint_v2(handle, "main", SQLITE_CHECKPOINT_FULL, nullptr, nullptr);
  sqlite3_busy_timeout(handle, busy_timeout_ms_);
  tried_at_ = length;
  if (code == SQLITE_OK || code == SQLITE_BUSY || code == SQLITE_INTERRUPT) {
    // If a reader keeps the log from starting anew, each further try costs a wait and a pass over its index.
    retry_at_ = length + interval_ / 10 + length / 100;
    return;
  }
  retry_at_ = length + interval_;
  throw Error{std::string{"a checkpoint failed, so the log grows until one works: "} + sqlite3_errstr(code)};
}

}  // namespace crownhead::db
