#include "tests/faults/made_up_date.hpp"

#include <atomic>
#include <cstdint>
#include <ctime>

namespace crownhead::faults {
namespace {

/// Milliseconds since 1970, or 0 for the real date.
std::atomic<std::int64_t>& made_up() {
  static std::atomic<std::int64_t> millis{0};
  return millis;
}

}  // namespace

MadeUpDate::MadeUpDate() { made_up() = 2'000'000'000'000; }

MadeUpDate::~MadeUpDate() { made_up() = 0; }

void MadeUpDate::advance(std::chrono::milliseconds time) { made_up() += time.count(); }

}  // namespace crownhead::faults

// The linker takes this definition in place of the standard library's.
// NOLINTNEXTLINE(cert-dcl58-cpp)
std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept {
  if (const std::int64_t millis = crownhead::faults::made_up()) return time_point{milliseconds{millis}};
  timespec real{};
  clock_gettime(CLOCK_REALTIME, &real);
  return time_point{duration_cast<duration>(seconds{real.tv_sec} + nanoseconds{real.tv_nsec})};
}
