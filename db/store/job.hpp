// Work for one of the database's threads.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "db/store/connection.hpp"

namespace crownhead::db {

/// Hands a function to the owner's thread. It is called from any thread.
using Post = std::function<void(std::function<void()>)>;

/// Why a job was not done. After a failed write, the change may or may not be on disk.
struct Failure {
  std::string message;
  /// See `Damaged`.
  bool damage = false;
};

inline Failure failure_of(const std::exception& error) {
  return {error.what(), dynamic_cast<const Damaged*>(&error) != nullptr};
}

struct Job {
  /// Runs on the database's thread, inside a transaction.
  std::function<void(Connection&)> work;
  /// Runs on the owner's thread, exactly once, and never from within the call that submitted the job.
  std::function<void(const std::optional<Failure>&)> done;
};

/// A bounded queue from any thread to one.
class JobQueue {
 public:
  JobQueue(std::size_t capacity, Post post) : capacity_(capacity), post_(std::move(post)) {}

  /// A job for which there is no room fails.
  void push(Job job) {
    std::unique_lock lock{mutex_};
    if (jobs_.size() >= capacity_ || closed_) {
      lock.unlock();
      post_([done = std::move(job.done)] { done(Failure{"too much work is waiting"}); });
      return;
    }
    jobs_.push_back(std::move(job));
    lock.unlock();
    ready_.notify_one();
  }

  /// Waits for work and takes all of it. Empty once the queue is closed and drained.
  std::deque<Job> take_all() {
    std::unique_lock lock{mutex_};
    ready_.wait(lock, [this] { return closed_ || !jobs_.empty(); });
    return std::exchange(jobs_, {});
  }

  /// Takes what is there, without waiting.
  std::deque<Job> take_waiting() {
    const std::lock_guard lock{mutex_};
    return std::exchange(jobs_, {});
  }

  void close() {
    const std::lock_guard lock{mutex_};
    closed_ = true;
    ready_.notify_one();
  }

 private:
  std::size_t capacity_;
  Post post_;
  std::mutex mutex_;
  std::condition_variable ready_;
  std::deque<Job> jobs_;
  bool closed_ = false;
};

}  // namespace crownhead::db
