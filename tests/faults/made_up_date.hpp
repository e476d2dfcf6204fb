// Schedules go by the date and the time of day, so a simulation must make those up too.
#pragma once

#include <chrono>

namespace crownhead::faults {

/// While one exists, it is what `std::chrono::system_clock` shows in every thread of this program.
class MadeUpDate {
 public:
  MadeUpDate();
  ~MadeUpDate();
  MadeUpDate(const MadeUpDate&) = delete;
  MadeUpDate& operator=(const MadeUpDate&) = delete;

  static void advance(std::chrono::milliseconds time);
};

}  // namespace crownhead::faults
