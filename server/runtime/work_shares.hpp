// Shares other threads' time among those who ask for it, so that nobody's pile of requests holds up the rest.
#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/runtime/loop.hpp"
#include "server/runtime/rate_limit.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

/// One job of an asker. The next cannot start before `end`.
class Turn {
 public:
  explicit Turn(std::function<void(Millis)> ended) : ended_(std::move(ended)) {}

  /// Runs `work` on any thread, and charges its time, even if it throws.
  template <class Work>
  auto timed(const Work& work) {
    const auto charge_it = [start = Clock::now()](Turn* turn) { turn->charge(Clock::now() - start); };
    const std::unique_ptr<Turn, decltype(charge_it)> at_exit{this, charge_it};
    return work();
  }
  void charge(std::chrono::nanoseconds time) { time_ += time; }
  /// Call it once, on the loop.
  void end() const { ended_(std::chrono::round<Millis>(time_)); }

 private:
  using Clock = std::chrono::steady_clock;

  std::function<void(Millis)> ended_;
  std::chrono::nanoseconds time_{};
};

/// Each asker has one job under way at a time, and waits for the next once their allowance is spent.
class WorkShares {
 public:
  using Job = std::function<void(const std::shared_ptr<Turn>&)>;
  enum class Obstacle { full_line, long_wait };
  using Refuse = std::function<void(Obstacle)>;

  /// `allowance` counts milliseconds. With no limit there, every job starts at once.
  WorkShares(Loop& loop, Rate allowance, Millis longest_wait = std::chrono::seconds{10})
      : loop_(loop), spent_(allowance), longest_wait_(longest_wait) {}

  /// Runs `job` in its turn, or else `refuse`, as soon as it is known that the turn would come too late.
  void submit(const std::string& asker, Job job, Refuse refuse);

  /// The same as a task, which ends in what `refusal` makes of an obstacle.
  Task<std::shared_ptr<Turn>> turn(std::string asker, std::function<Refusal(Obstacle)> refusal);

  static constexpr int most_waiting_turns = 500;

 private:
  struct Waiting {
    Job job;
    Refuse refuse;
    Millis deadline;
  };
  struct Line {
    std::deque<Waiting> waiting;
    std::unique_ptr<Timer> pause;
    Millis paused_until{};
  };

  void end_turn(const std::string& asker, Millis time);
  void start_next(const std::string& asker);

  Loop& loop_;
  Buckets spent_;
  Millis longest_wait_;
  /// Of the askers who have a job under way, or a pause.
  std::unordered_map<std::string, Line> lines_;
};

}  // namespace crownhead::server
