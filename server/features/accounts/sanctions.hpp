// The operator's commands on players and games.
#pragma once

#include "server/api/commands.hpp"

namespace crownhead::server {

/// Each answers with what to print. PLAYER is an account's name, or any player's id.
///
///     add-account NAME HASH KIND   where KIND is account or bot
///     reset-password PLAYER HASH
///     mute | unmute | ban | unban PLAYER
///     rename PLAYER NAME
///     remove-game ID
///     seat WHITE BLACK REQUEST     with the game's terms as a `create` request
void add_admin_commands(OperatorCommands& commands, Core& core);

}  // namespace crownhead::server
