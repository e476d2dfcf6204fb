// Shares other threads' time among those who ask for it, so that nobody's pile of requests holds up the rest.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <unordered_map>

#include "server/runtime/loop.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {

/// Each asker has one job under way at a time, and waits for the next once their allowance is spent.
class WorkShares {
 public:
  /// Call it once, on the loop, with the time that the job took.
  using Ended = std::function<void(Millis)>;
  using Job = std::function<void(Ended)>;

  static constexpr int most_waiting = 500;
  static constexpr std::chrono::seconds longest_wait{10};

  /// `allowance` counts milliseconds. With no limit there, every job starts at once.
  WorkShares(Loop& loop, Rate allowance) : loop_(loop), spent_(allowance) {}

  /// Runs `job` in its turn, or else `refuse`: at once if the asker's line is full, or when its turn comes
  /// too late.
  void submit(const std::string& asker, Job job, std::function<void()> refuse);

 private:
  struct Waiting {
    Job job;
    std::function<void()> refuse;
    Millis since;
  };
  struct Line {
    std::deque<Waiting> waiting;
    std::unique_ptr<Timer> pause;
  };

  void start_next(const std::string& asker);

  Loop& loop_;
  Buckets spent_;
  /// Of the askers who have a job under way, or a pause.
  std::unordered_map<std::string, Line> lines_;
};

}  // namespace crownhead::server
