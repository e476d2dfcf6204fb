// The loop, on Boost.Asio.
#pragma once

#include <chrono>

#include <boost/asio/io_context.hpp>

#include "server/runtime/loop.hpp"

namespace crownhead::server {

class AsioLoop final : public Loop {
 public:
  void post(std::function<void()> task) override;
  Millis now() const override;
  std::unique_ptr<Timer> after(Millis delay, std::function<void()> task) override;

  /// Runs tasks until `done()`, which is asked after each.
  void run_until(const std::function<bool()>& done);

  boost::asio::io_context& context() { return context_; }

 private:
  /// One thread runs it and the others only post, so the hint spares sockets their locks.
  boost::asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  std::chrono::steady_clock::time_point made_at_ = std::chrono::steady_clock::now();
};

}  // namespace crownhead::server
