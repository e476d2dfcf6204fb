// Time that passes only while the process runs.
#pragma once

#include "server/runtime/loop.hpp"

namespace crownhead::server {

/// A process cannot see that it is being stopped, only that it has been: the system's time has jumped since
/// it last looked. So its owner must look at least every `pulse`, and a longer silence is left out. Whoever
/// looks first after a stop already gets the corrected time.
class RunningTime {
 public:
  static constexpr Millis pulse{100};
  static constexpr Millis shortest_stop{500};

  explicit RunningTime(Millis system_time) : seen_(system_time) {}

  Millis at(Millis system_time) {
    const Millis step = system_time - seen_;
    seen_ = system_time;
    (step < shortest_stop ? run_ : stopped_) += step;
    return run_;
  }

  /// All that has been left out.
  Millis stopped() const { return stopped_; }

 private:
  Millis seen_;
  Millis run_{};
  Millis stopped_{};
};

}  // namespace crownhead::server
