#include "server/runtime/work_shares.hpp"

namespace crownhead::server {

bool WorkShares::submit(const std::string& asker, Job job) {
  if (spent_.rate().count == 0) {
    job([](Millis) {});
    return true;
  }
  const auto [line, was_idle] = lines_.try_emplace(asker);
  if (line->second.waiting.size() >= most_waiting) return false;
  line->second.waiting.push_back(std::move(job));
  if (was_idle) start_next(asker);
  return true;
}

void WorkShares::start_next(const std::string& asker) {
  std::deque<Job>& waiting = lines_.at(asker).waiting;
  if (waiting.empty()) {
    lines_.erase(asker);
    return;
  }
  const Job job = std::move(waiting.front());
  waiting.pop_front();
  job([this, asker](Millis time) {
    const Millis wait = spent_.book(asker, loop_.now(), static_cast<int>(time.count()));
    if (wait == Millis{}) return start_next(asker);
    lines_.at(asker).pause = loop_.after(wait, [this, asker] { start_next(asker); });
  });
}

}  // namespace crownhead::server
