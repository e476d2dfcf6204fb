// Finished games of great length, such as anybody can upload. Each takes megabytes, and many milliseconds to
// replay, so all of them together get one share of time and a few places in memory.
#pragma once

#include <functional>

#include "server/game/room.hpp"

namespace crownhead::server {

struct Core;

constexpr int most_ordinary_plies = 1'000;
constexpr int most_long_games_in_memory = 20;

/// A game in play is never one, as its players must not wait.
inline bool is_long_game(const db::GameRecord& record) {
  return record.status == db::Status::over && record.ply > most_ordinary_plies;
}

/// Replays it in its turn, on the thread for searches.
void replay_long_game(Core& core, db::GameRecord record,
                      const std::function<void(protocol::Answer<Room>)>& done);

}  // namespace crownhead::server
