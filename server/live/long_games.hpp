// Finished games of great length, such as anybody can upload. Each takes megabytes, and many milliseconds to
// replay, so they get a few places in memory, and each address a share of time.
#pragma once

#include <functional>

#include "server/live/room.hpp"

namespace crownhead::server {

struct Core;

constexpr int most_ordinary_plies = 1'000;
constexpr std::size_t most_long_games_in_memory = 20;

/// A game in play is never one, as its players must not wait.
inline bool is_long_game(const db::GameRecord& record) {
  return record.status == db::Status::over && record.ply > most_ordinary_plies;
}

std::size_t long_games_in_memory(const Core& core);

/// Replays it in the address's turn, on the thread for searches. If all places are taken, the game that was
/// asked for longest ago gives way, though it has followers: so nobody can hold a place against others.
void replay_long_game(Core& core, db::GameRecord record, const std::string& address,
                      const std::function<void(protocol::Answer<Room>)>& done);

}  // namespace crownhead::server
