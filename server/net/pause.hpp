// A wait that needs no owner, for a session that only its own handlers keep alive.
#pragma once

#include <memory>

#include <boost/asio/steady_timer.hpp>

#include "server/runtime/loop.hpp"

namespace crownhead::server {

template <class Executor, class Task>
void pause_then(const Executor& executor, Millis delay, Task task) {
  const auto timer = std::make_shared<boost::asio::steady_timer>(executor, delay);
  timer->async_wait([timer, task = std::move(task)](const boost::system::error_code&) { task(); });
}

}  // namespace crownhead::server
