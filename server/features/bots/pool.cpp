#include "server/features/bots/pool.hpp"

#include <algorithm>
#include <chrono>

#include "server/runtime/metrics.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {
namespace {

/// How often an idle thread looks whether a move that it had to leave has become urgent.
constexpr Millis idle_look{10};

Schedule::Time time_in_the_pool() {
  return std::chrono::duration_cast<Schedule::Time>(std::chrono::steady_clock::now().time_since_epoch());
}

class StopOnDrop final : public Bots::Ticket {
 public:
  explicit StopOnDrop(std::shared_ptr<std::atomic<bool>> stop) : stop_(std::move(stop)) {}
  ~StopOnDrop() override { *stop_ = true; }

 private:
  std::shared_ptr<std::atomic<bool>> stop_;
};

}  // namespace

BotPool::BotPool(Loop& loop, int threads, std::size_t capacity)
    : loop_(loop),
      capacity_(capacity),
      running_(threads > 0 ? static_cast<unsigned>(threads)
                           : std::max(2U, std::thread::hardware_concurrency())) {
  for (std::size_t thread = 0; thread < running_.size(); ++thread)
    threads_.emplace_back([this, thread] { run(thread); });
}

BotPool::~BotPool() {
  {
    const std::lock_guard lock{mutex_};
    stopping_ = true;
    for (const auto& stop : running_) {
      if (stop) *stop = true;
    }
  }
  ready_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

std::unique_ptr<BotPool::Ticket> BotPool::submit(Schedule::Job job) {
  const std::lock_guard lock{mutex_};
  if (schedule_.waiting() >= capacity_) return nullptr;
  auto ticket = std::make_unique<StopOnDrop>(job.stop);
  schedule_.add(std::move(job), time_in_the_pool());
  ready_.notify_one();
  return ticket;
}

std::unique_ptr<BotPool::Ticket> BotPool::ask(Question question, Done done) {
  Schedule::Job job{question.owner, question.pace};
  if (const auto* move = get_if<Question::Move>(&question.about)) job.clock = move->task.clock;
  job.work = [question = std::move(question), done = std::move(done)](engine::Player& player,
                                                                      const std::atomic<bool>& stop,
                                                                      Haste haste) -> std::function<void()> {
    Finding found = think(question, haste, player, stop);
    if (!stop) metrics::count_search();
    return [done, found = std::move(found)] { done(found); };
  };
  return submit(std::move(job));
}

std::size_t BotPool::backlog() const {
  const std::lock_guard lock{mutex_};
  return schedule_.waiting() + running_.size() - std::count(running_.begin(), running_.end(), nullptr);
}

void BotPool::run(std::size_t thread) {
  lower_thread_priority();
  engine::Player player;
  std::unique_lock lock{mutex_};
  while (!stopping_) {
    const auto taken = schedule_.take(time_in_the_pool());
    if (!taken) {
      if (schedule_.waiting() == 0) {
        ready_.wait(lock);
      } else {
        ready_.wait_for(lock, idle_look);
      }
      continue;
    }
    const Schedule::Job& job = taken->job;
    running_[thread] = job.stop;
    if (schedule_.waiting() > 0) ready_.notify_one();
    lock.unlock();

    loop_.post([stop = job.stop, then = job.work(player, *job.stop, taken->haste)] {
      if (!*stop) then();
    });

    lock.lock();
    running_[thread].reset();
    schedule_.finish(*taken, time_in_the_pool());
  }
}

}  // namespace crownhead::server
