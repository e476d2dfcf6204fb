// Deletes the games of guests once they are `guest_game_days` old.
#pragma once

#include <memory>

#include "server/runtime/loop.hpp"

namespace crownhead::server {

struct Core;

/// It works a few games at a time, between moves, and only in a core that has been started.
class GuestGameSweeper {
 public:
  /// Of `core`, only the settings and the loop need exist yet.
  explicit GuestGameSweeper(Core& core);

 private:
  void sweep_after(Millis pause);
  void sweep();

  Core& core_;
  std::unique_ptr<Timer> timer_;
};

}  // namespace crownhead::server
