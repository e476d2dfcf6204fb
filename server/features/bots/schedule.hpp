// Which search goes next, and how long it may take. It knows no thread or clock, so its tests make time up.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/features/bots/question.hpp"

namespace crownhead::server {

/// A move on a clock is due after a small part of the time that is left. In order, a free thread takes:
///
/// 1. a move that is overdue, with next to no time to think;
/// 2. quick work;
/// 3. unless it is the last free thread: a slow move, a hint or background work. The three share the time, so
///    none starves, and a move on a clock gets no more than leaves as much for each move that waits;
/// 4. a slow move that would be short of time anyway, for a short search.
///
/// Within a pace, whoever has just been served waits as long as that took before counting as next in line.
class Schedule {
 public:
  using Time = std::chrono::microseconds;
  /// Runs on a pool thread until done or told to stop, and returns what is to run on the loop.
  using Work = std::function<std::function<void()>(engine::Player&, const std::atomic<bool>& stop, Haste)>;

  struct Job {
    std::string owner;
    Pace pace;
    /// Of a move, at the time of `add`.
    std::optional<engine::TimeLeft> clock;
    Work work;
    /// Once it is set, the job is never taken.
    std::shared_ptr<std::atomic<bool>> stop = std::make_shared<std::atomic<bool>>(false);
  };
  struct Taken {
    Job job;
    Haste haste;
    Time started;
    /// It holds one of the threads that slow work may have.
    bool slow;
  };

  explicit Schedule(std::size_t threads);

  void add(Job job, Time now);
  /// For a free thread. What it leaves may be taken later even if nothing is added or finished.
  std::optional<Taken> take(Time now);
  void finish(const Taken& taken, Time now);
  std::size_t waiting() const { return waiting_.size(); }

 private:
  struct Waiting {
    Job job;
    Time asked_at;
    std::optional<Time> due;
  };
  using Place = std::list<Waiting>::iterator;

  /// The first by `rank` of the jobs that `fit`, or the end.
  template <class Fit, class Rank>
  Place first(Fit fit, Rank rank);
  Time turn_of(const Waiting& waiting) const;
  /// Gives a pace with nothing to do no credit for that, while `busy` is served.
  void level_with(Pace busy);
  Taken remove(Place place, Time now, std::optional<Time> most_time, bool slow);

  std::size_t slow_threads_;
  std::size_t slow_running_ = 0;
  std::list<Waiting> waiting_;
  std::unordered_map<std::string, Time> not_before_;
  /// The time that each pace has had on the slow threads. Background work's counts twice.
  std::unordered_map<Pace, Time> served_;
};

}  // namespace crownhead::server
