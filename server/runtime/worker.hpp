// A thread for work that is too slow for the loop, such as hashing a password or reading an upload.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/runtime/loop.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

/// Lets the calling thread run only when the loop does not want the processor.
void lower_thread_priority();

class Worker {
 public:
  /// Runs on the worker's thread, and returns what is to run on the loop afterwards. It must not throw.
  using Work = std::function<std::function<void()>()>;

  Worker(Loop& loop, std::size_t capacity);
  /// Finishes the work in hand and drops the rest.
  ~Worker();

  /// False if `capacity` jobs are waiting already.
  [[nodiscard]] bool submit(Work work);

  /// The same as a task, which ends in `as_answer` of what `work` returned, or in `full`. See `Database` for
  /// what the work may use.
  template <class Job>
  auto perform(Job work, Refusal (*full)()) {
    using Value = ValueOf<std::invoke_result_t<Job&>>;
    return Task<Value>{[this, work = std::move(work), full](const Then<Value>& then) {
      const auto job = [work, then] {
        return [then, answer = as_answer(work())]() mutable { then(std::move(answer)); };
      };
      if (!submit(job)) then(full());
    }};
  }

 private:
  void run();

  Loop& loop_;
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable ready_;
  std::deque<Work> waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace crownhead::server
