// The one thread that owns the rooms and the sockets. Unless a header says otherwise, everything under
// server/ runs on it and must not block.
#pragma once

#include <functional>
#include <memory>

#include "rules/time_control.hpp"

namespace crownhead::server {

using rules::Millis;

/// Seconds since 1970.
inline std::int64_t unix_now() {
  return duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

/// Cancelled when it is destroyed.
class Timer {
 public:
  virtual ~Timer() = default;
};

class Loop {
 public:
  virtual ~Loop() = default;

  /// Runs `task` on the loop. Any thread may call this.
  virtual void post(std::function<void()> task) = 0;
  /// How long the process has run since the loop was made. A stop or a suspend does not count.
  virtual Millis now() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Timer> after(Millis delay, std::function<void()> task) = 0;
};

}  // namespace crownhead::server
