// The threads on which the engine thinks.
#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "server/features/bots/bots.hpp"
#include "server/features/bots/schedule.hpp"
#include "server/runtime/loop.hpp"

namespace crownhead::server {

/// A fixed number of low-priority threads, each with one engine, and a bounded queue that a `Schedule`
/// orders.
class BotPool final : public Bots {
 public:
  /// 0 threads means one for each core, and at least two.
  BotPool(Loop& loop, int threads, std::size_t capacity = 10'000);
  ~BotPool() override;

  std::unique_ptr<Ticket> ask(Question question, Done done) override;
  std::size_t backlog() const override;

  /// Null if the queue is full.
  [[nodiscard]] std::unique_ptr<Ticket> submit(Schedule::Job job);

 private:
  void run(std::size_t thread);

  Loop& loop_;
  std::size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable ready_;
  bool stopping_ = false;
  /// For each thread, the stop flag of the job in hand.
  std::vector<std::shared_ptr<std::atomic<bool>>> running_;
  Schedule schedule_{running_.size()};
  std::vector<std::thread> threads_;
};

}  // namespace crownhead::server
