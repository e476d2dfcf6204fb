// The loop, on Boost.Asio.
#pragma once

#include <boost/asio/io_context.hpp>

#include "server/net/running_time.hpp"
#include "server/runtime/loop.hpp"

namespace crownhead::server {

/// Its time, and so every timer and time limit, stands still while the process does not run: when it is
/// stopped or stalled, or its machine is suspended or moved.
class AsioLoop final : public Loop {
 public:
  AsioLoop();

  void post(std::function<void()> task) override;
  Millis now() const override;
  std::unique_ptr<Timer> after(Millis delay, std::function<void()> task) override;

  /// How much `now` has left out so far.
  Millis time_stopped() const { return time_.stopped(); }

  /// Runs tasks until `done()`, which is asked after each.
  void run_until(const std::function<bool()>& done);

  boost::asio::io_context& context() { return context_; }

 private:
  void pulse();

  /// One thread runs it and the others only post, so the hint spares sockets their locks.
  boost::asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  mutable RunningTime time_;
  std::unique_ptr<Timer> pulse_;
};

}  // namespace crownhead::server
