// Where a player who is online can be found.
#pragma once

#include <functional>
#include <string>

#include "server/live/live_game.hpp"
#include "server/live/online.hpp"

namespace crownhead::server {

/// The game against a person that the player is playing and has open, if any that `counts`. Only its
/// fixed fields may be shown.
inline const db::GameRecord* game_in_hand(
    const Online& online, const std::string& player,
    const std::function<bool(const db::GameRecord&)>& counts = nullptr) {
  for (const Client* client : online.clients_of(player)) {
    for (const auto& [id, game] : client->games) {
      const db::GameRecord* record = game->record();
      if (record != nullptr && record->opponent == db::Opponent::person &&
          game->glimpse().status == db::Status::playing && game->audience().is_player(*client) &&
          (!counts || counts(*record)))
        return record;
    }
  }
  return nullptr;
}

}  // namespace crownhead::server
