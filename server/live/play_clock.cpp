#include "server/live/play_clock.hpp"

#include <chrono>
#include <optional>

namespace crownhead::server {

PlayClock::PlayClock(Loop& loop, Database& database, Startup& startup)
    : loop_(loop), store_(database.store), base_(database.stored_play_time) {
  database.on_trouble = [this] { follow_store_health(); };
  startup.then([this] { tick(); });
}

void PlayClock::tick() {
  ticker_ = loop_.after(std::chrono::seconds{1}, [this] { tick(); });
  // A write that is under way may yet fail.
  if (!store_.writing() || runs() != running_since_.has_value()) follow_store_health();
  store_.tick();
}

void PlayClock::follow_store_health() {
  if (!ticker_) return;
  // A write can take long to fail, and nobody could move in that time either. So play time then goes back to
  // the last call that found all well, much as it would after a crash.
  if (store_.healthy()) base_ = now();
  running_since_ = runs() ? std::optional{loop_.now()} : std::nullopt;
}

void PlayClock::set_reachable(bool reachable) {
  reachable_ = reachable;
  follow_store_health();
}

}  // namespace crownhead::server
