// Deleting games that may be in memory, with followers.
#pragma once

#include <string>

#include "db/guest_games.hpp"
#include "server/live/live_game.hpp"

namespace crownhead::server {

/// Deletes a game for good, also one that is too damaged to load.
void remove_game(Core& core, const std::string& id, const LiveGame::Done& done);

/// Brings memory in line after a game was deleted from the database directly. Its followers get `removed`.
void forget_deleted(Core& core, const db::DeletedGame& game);

}  // namespace crownhead::server
