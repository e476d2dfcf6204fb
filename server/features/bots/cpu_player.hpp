// The CPU as a player at a board: who it is, and what it answers.
#pragma once

#include <functional>
#include <memory>

#include "db/records.hpp"
#include "protocol/requests.hpp"
#include "server/features/bots/bots.hpp"

namespace crownhead::server {

class Room;

db::Player cpu_player(int level);

/// Thinks about what the room's CPU owes, a move or an answer to a draw offer, and gives `answer` the action.
/// Null if too many questions are waiting.
std::unique_ptr<Bots::Ticket> ask_cpu(Bots& bots, const Room& room, db::Instant now,
                                      std::function<void(const protocol::Action&)> answer);

}  // namespace crownhead::server
