#include "server/runtime/work_shares.hpp"

namespace crownhead::server {

void WorkShares::submit(const std::string& asker, Job job, Refuse refuse) {
  if (spent_.rate().count == 0) return job(std::make_shared<Turn>([](Millis) {}));
  const auto [entry, was_idle] = lines_.try_emplace(asker);
  Line& line = entry->second;
  const Millis deadline = loop_.now() + longest_wait_;
  if (line.paused_until > deadline) return refuse(Obstacle::long_wait);
  if (line.waiting.size() >= most_waiting_turns) return refuse(Obstacle::full_line);
  line.waiting.push_back({std::move(job), std::move(refuse), deadline});
  if (was_idle) start_next(asker);
}

Task<std::shared_ptr<Turn>> WorkShares::turn(std::string asker, std::function<Refusal(Obstacle)> refusal) {
  return Task<std::shared_ptr<Turn>>{
      [this, asker = std::move(asker), refusal = std::move(refusal)](const auto& then) {
        submit(asker, then, [then, refusal](Obstacle obstacle) { then(refusal(obstacle)); });
      }};
}

void WorkShares::end_turn(const std::string& asker, Millis time) {
  Line& line = lines_.at(asker);
  const Millis wait = spent_.book(asker, loop_.now(), static_cast<int>(time.count()));
  line.paused_until = loop_.now() + wait;
  for (; !line.waiting.empty() && line.waiting.front().deadline < line.paused_until; line.waiting.pop_front())
    line.waiting.front().refuse(Obstacle::long_wait);
  if (wait == Millis{}) return start_next(asker);
  line.pause = loop_.after(wait, [this, asker] { start_next(asker); });
}

void WorkShares::start_next(const std::string& asker) {
  std::deque<Waiting>& waiting = lines_.at(asker).waiting;
  if (waiting.empty()) {
    lines_.erase(asker);
    return;
  }
  const Job job = std::move(waiting.front().job);
  waiting.pop_front();
  job(std::make_shared<Turn>([this, asker](Millis time) { end_turn(asker, time); }));
}

}  // namespace crownhead::server
