#include "server/features/bots/schedule.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/levels.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

constexpr Schedule::Time least_thought = 1ms;
/// What the highest level's nodes take, with a little to spare.
constexpr Schedule::Time whole_thought = 150ms;
/// On the thread that is kept for quick work.
constexpr Schedule::Time short_thought = 25ms;
/// No job is put further back for having time to spare.
constexpr Schedule::Time longest_deferral = 1s;

}  // namespace

Schedule::Schedule(std::size_t threads) : slow_threads_(std::max<std::size_t>(threads, 2) - 1) {}

void Schedule::add(Job job, Time now) {
  std::optional<Time> due;
  // Half, as a clock that always pays its whole share runs low in a long game.
  if (job.clock) due = now + Time{engine::share_of_a_move(*job.clock)} / 2;
  waiting_.push_back({std::move(job), now, due});
}

template <class Fit, class Rank>
Schedule::Place Schedule::first(Fit fit, Rank rank) {
  auto best = waiting_.end();
  for (auto place = waiting_.begin(); place != waiting_.end(); ++place) {
    if (fit(*place) && (best == waiting_.end() || rank(*place) < rank(*best))) best = place;
  }
  return best;
}

Schedule::Time Schedule::turn_of(const Waiting& waiting) const {
  const auto served = not_before_.find(waiting.job.owner);
  const Time from =
      served == not_before_.end() ? waiting.asked_at : std::max(waiting.asked_at, served->second);
  return from +
         (waiting.due ? std::min(*waiting.due - waiting.asked_at, longest_deferral) : longest_deferral);
}

std::optional<Schedule::Taken> Schedule::take(Time now) {
  std::erase_if(waiting_, [](const Waiting& waiting) { return waiting.job.stop->load(); });
  if (waiting_.empty()) {
    std::erase_if(not_before_, [&](const auto& entry) { return entry.second <= now; });
    return std::nullopt;
  }
  // The list is in the order of asking, so these no longer change anybody's turn.
  std::erase_if(not_before_, [&](const auto& entry) { return entry.second <= waiting_.front().asked_at; });

  const auto none = waiting_.end();
  const auto urgent = first([](const Waiting& waiting) { return waiting.due.has_value(); },
                            [](const Waiting& waiting) { return waiting.due; });
  if (urgent != none && urgent->due <= now) return remove(urgent, now, least_thought, false);

  const auto quick = first([](const Waiting& waiting) { return waiting.job.pace == Pace::quick; },
                           [this](const Waiting& waiting) { return turn_of(waiting); });
  if (quick != none) return remove(quick, now, std::nullopt, false);

  const auto moves =
      std::ranges::count(waiting_, Pace::slow, [](const Waiting& waiting) { return waiting.job.pace; });
  const auto part_of_the_time = [&](const Waiting& waiting) {
    const Time left = waiting.due.value_or(now) - now;
    return std::max<Time>(left * static_cast<Time::rep>(slow_threads_) / std::max<Time::rep>(moves, 1),
                          least_thought);
  };
  if (slow_running_ < slow_threads_) {
    const auto next = first([](const Waiting&) { return true; },
                            [this](const Waiting& waiting) {
                              const Pace pace = waiting.job.pace;
                              return std::tuple{served_[pace], pace, turn_of(waiting)};
                            });
    level_with(next->job.pace);
    return remove(next, now, next->due && moves > 1 ? std::optional{part_of_the_time(*next)} : std::nullopt,
                  true);
  }
  if (urgent == none || part_of_the_time(*urgent) >= whole_thought) return std::nullopt;
  return remove(urgent, now, std::min(part_of_the_time(*urgent), short_thought), false);
}

void Schedule::level_with(Pace busy) {
  const Time level = served_[busy];
  for (const Pace pace : {Pace::slow, Pace::hint, Pace::background})
    served_[pace] = std::max(served_[pace], level);
}

Schedule::Taken Schedule::remove(Place place, Time now, std::optional<Time> most_time, bool slow) {
  using std::chrono::duration_cast;
  Taken taken{std::move(place->job), {duration_cast<rules::Millis>(now - place->asked_at)}, now, slow};
  if (most_time) taken.haste.most_time = duration_cast<rules::Millis>(*most_time);
  waiting_.erase(place);
  not_before_[taken.job.owner] = now;
  if (slow) ++slow_running_;
  return taken;
}

void Schedule::finish(const Taken& taken, Time now) {
  const Time took = now - taken.started;
  not_before_[taken.job.owner] = now + took;
  if (!taken.slow) return;
  --slow_running_;
  served_[taken.job.pace] += taken.job.pace == Pace::background ? 2 * took : took;
}

}  // namespace crownhead::server
