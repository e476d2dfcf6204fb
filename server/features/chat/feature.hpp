// Who may talk in a game, and how much. The game's `Audience` knows who hears it.
#pragma once

#include "server/api/api.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

class ChatFeature {
 public:
  ChatFeature(Api& api, const Settings& settings, const Loop& loop, LiveGames& games);

  Task<> say(Caller caller, protocol::Chat line);

 private:
  const Settings& settings_;
  LiveGames& games_;
  Quota by_player_;
  /// By game: each line goes to the whole crowd.
  Quota by_spectators_;
};

}  // namespace crownhead::server
