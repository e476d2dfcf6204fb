// The one thread that writes, with group commit.
#pragma once

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "db/store/job.hpp"
#include "db/store/write_ahead_log.hpp"

namespace crownhead::db {

/// Takes every job that is waiting, runs them in order in one transaction, and reports each only when that
/// is on disk. So one sync serves many moves, and the busier the server, the more.
///
/// A job that throws is at fault alone: the others are then run again without it. Work must therefore be
/// fit to run twice, the first run having been rolled back.
class Writer {
 public:
  /// Hears, on the writer's thread, how long each commit took.
  using OnCommit = std::function<void(std::chrono::nanoseconds)>;

  /// Hears, on the owner's thread, of a failure that is no job's.
  using OnFailure = std::function<void(const Failure&)>;

  Writer(Connection connection, const Post& post, OnFailure on_failure, OnCommit on_commit);
  /// Commits what is still waiting.
  ~Writer();

  void submit(Job job) { queue_.push(std::move(job)); }

  /// False from a commit that the file refused until it takes one again, with a probe in it. It changes on
  /// the owner's thread, just before that commit's jobs are reported.
  bool healthy() const { return healthy_; }
  std::uint64_t commits() const { return commits_; }

 private:
  void run();
  std::vector<std::optional<Failure>> commit(std::deque<Job>& jobs);
  void checkpoint();

  Connection connection_;
  Checkpointer checkpointer_{connection_};
  Post post_;
  OnFailure on_failure_;
  OnCommit on_commit_;
  JobQueue queue_;
  /// These two belong to the writer's thread. A probe may be left from the last process.
  bool failing_ = false;
  bool probe_stored_ = true;
  std::atomic<bool> healthy_ = true;
  std::atomic<std::uint64_t> commits_ = 0;
  std::thread thread_;
};

}  // namespace crownhead::db
