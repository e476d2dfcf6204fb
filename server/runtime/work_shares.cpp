#include "server/runtime/work_shares.hpp"

namespace crownhead::server {

void WorkShares::submit(const std::string& asker, Job job, std::function<void()> refuse) {
  if (spent_.rate().count == 0) return job([](Millis) {});
  const auto [line, was_idle] = lines_.try_emplace(asker);
  if (line->second.waiting.size() >= most_waiting) return refuse();
  line->second.waiting.push_back({std::move(job), std::move(refuse), loop_.now()});
  if (was_idle) start_next(asker);
}

void WorkShares::start_next(const std::string& asker) {
  std::deque<Waiting>& waiting = lines_.at(asker).waiting;
  for (; !waiting.empty() && loop_.now() - waiting.front().since > longest_wait; waiting.pop_front())
    waiting.front().refuse();
  if (waiting.empty()) {
    lines_.erase(asker);
    return;
  }
  const Job job = std::move(waiting.front().job);
  waiting.pop_front();
  job([this, asker](Millis time) {
    const Millis wait = spent_.book(asker, loop_.now(), static_cast<int>(time.count()));
    if (wait == Millis{}) return start_next(asker);
    lines_.at(asker).pause = loop_.after(wait, [this, asker] { start_next(asker); });
  });
}

}  // namespace crownhead::server
