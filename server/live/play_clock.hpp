// Play time, which stands still whenever nobody can move. See db/meta.hpp.
#pragma once

#include <memory>
#include <optional>

#include "server/runtime/database.hpp"
#include "server/runtime/startup.hpp"

namespace crownhead::server {

class PlayClock {
 public:
  /// It runs from the start-up, and looks after the store's health from then.
  PlayClock(Loop& loop, Database& database, Startup& startup);

  db::Instant now() const { return base_ + (running_since_ ? loop_.now() - *running_since_ : Millis{}); }
  bool runs() const { return store_.healthy() && reachable_; }

  /// Stops it while the database takes no writes, and starts it again after.
  void follow_store_health();
  /// Likewise while a cluster's core is cut off from its gateways.
  void set_reachable(bool reachable);

 private:
  void tick();

  Loop& loop_;
  db::Store& store_;
  db::Instant base_;
  std::optional<Millis> running_since_;
  bool reachable_ = true;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
