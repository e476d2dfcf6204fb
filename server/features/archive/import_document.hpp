// An imported game as `GET /api/v1/games/{id}` gives it. Any thread may call this.
#pragma once

#include <string>

#include "rules/pdn/record.hpp"
#include "server/live/room.hpp"

namespace crownhead::server {

/// As `game_document`, with the file's tags, and its notes and clocks at the plies that they follow.
/// `file` has the moves of the room's game. `uploaded` says that the viewer uploaded it.
std::string import_document(const Room& room, const rules::pdn::Record& file, bool uploaded);

}  // namespace crownhead::server
