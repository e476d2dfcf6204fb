#include "server/net/running_time.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "server/net/asio_loop.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

TEST(RunningTime, LeavesOutAGapOfHalfASecondOrMore) {
  RunningTime time{7s};
  EXPECT_EQ(time.at(7100ms), 100ms);
  EXPECT_EQ(time.at(7599ms), 599ms);
  EXPECT_EQ(time.at(8099ms), 599ms);
  EXPECT_EQ(time.at(8099ms + 1h), 599ms);
  EXPECT_EQ(time.at(8100ms + 1h), 600ms);
  EXPECT_EQ(time.stopped(), 500ms + 1h);
}

TEST(RunningTime, ATimerWaitsOutWhatAStopHasLeftOfItsTime) {
  AsioLoop loop;
  const Millis began = loop.now();
  Millis rang_after{};
  const auto timer = loop.after(300ms, [&] { rang_after = loop.now() - began; });
  std::this_thread::sleep_for(600ms);
  EXPECT_LT(loop.now() - began, 600ms);
  loop.run_until([&] { return rang_after > 0ms; });
  EXPECT_GE(rang_after, 300ms);
  EXPECT_GE(loop.time_stopped(), 600ms);
}

}  // namespace
}  // namespace crownhead::server
