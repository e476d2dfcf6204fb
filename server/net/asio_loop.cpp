#include "server/net/asio_loop.hpp"

#include <ctime>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace crownhead::server {
namespace {

namespace asio = boost::asio;

/// Unlike the steady clock, this counts a suspend, which players on other machines have lived through.
Millis time_since_boot() {
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return std::chrono::seconds{time.tv_sec} + duration_cast<Millis>(std::chrono::nanoseconds{time.tv_nsec});
}

class AsioTimer final : public Timer {
 public:
  AsioTimer(AsioLoop& loop, Millis delay, std::function<void()> task)
      : loop_(loop),
        due_(loop.now() + delay),
        timer_(loop.context()),
        task_(std::make_shared<std::function<void()>>(std::move(task))) {
    wait(delay);
  }

 private:
  void wait(Millis delay) {
    timer_.expires_after(delay);
    // Asio cannot cancel a wait that has already come due, so the handler checks that the timer still exists.
    timer_.async_wait([this, weak = std::weak_ptr{task_}](const boost::system::error_code&) {
      const auto task = weak.lock();
      if (!task) return;
      // Asio's clock has gone on through any stop.
      const Millis left = due_ - loop_.now();
      left > Millis{} ? wait(left) : (*task)();
    });
  }

  const Loop& loop_;
  Millis due_;
  asio::steady_timer timer_;
  std::shared_ptr<std::function<void()>> task_;
};

}  // namespace

AsioLoop::AsioLoop() : time_(time_since_boot()) { pulse(); }

void AsioLoop::pulse() {
  pulse_ = std::make_unique<AsioTimer>(*this, RunningTime::pulse, [this] { pulse(); });
}

void AsioLoop::post(std::function<void()> task) { asio::post(context_, std::move(task)); }

Millis AsioLoop::now() const { return time_.at(time_since_boot()); }

std::unique_ptr<Timer> AsioLoop::after(Millis delay, std::function<void()> task) {
  return std::make_unique<AsioTimer>(*this, delay, std::move(task));
}

void AsioLoop::run_until(const std::function<bool()>& done) {
  context_.restart();
  const auto keep_waiting = asio::make_work_guard(context_);
  while (!done()) context_.run_one();
}

}  // namespace crownhead::server
