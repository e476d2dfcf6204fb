// Puts the clients' clocks right after play time has stood still.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/live/live_games.hpp"

namespace crownhead::server {

class AsioLoop;

/// A client counts a running clock down by itself. That is wrong for as long as play time stands, whether for
/// a stopped process, a database in trouble or a silent gateway.
class ClockSetter {
 public:
  ClockSetter(AsioLoop& loop, const PlayClock& clock, LiveGames& games);

 private:
  /// How far play time has fallen behind the time that clients live in.
  Millis arrears() const;
  void tick();

  AsioLoop& loop_;
  const PlayClock& clock_;
  LiveGames& games_;
  Millis arrears_told_;
  /// The games whose followers have yet to be told.
  std::vector<std::string> untold_;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
