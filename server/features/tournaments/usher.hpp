// Takes players to their tournament games: at once, or as soon as they are connected and free.
#pragma once

#include <mutex>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "server/live/live_games.hpp"
#include "server/live/online.hpp"

namespace crownhead::server {

class Usher {
 public:
  Usher(Startup& startup, Loop& loop, const Database& database, Online& online, LiveGames& games);

  void summon(const std::string& player, LiveGame& game);
  /// Whether a player has a game waiting, and has not been connected since it began. Any thread may call
  /// this.
  bool is_unreached(const std::string& player) const;

 private:
  void await(const std::string& player, const std::string& game);
  void forget(const std::string& player);
  void try_again(const std::string& player);
  void on_news(const LiveGame& game, const News& news);

  Loop& loop_;
  const Online& online_;
  LiveGames& games_;
  /// By player, the game to which they could not be taken yet.
  std::unordered_map<std::string, std::string> awaited_;
  mutable std::mutex mutex_;
  std::unordered_set<std::string> unreached_;
};

}  // namespace crownhead::server
