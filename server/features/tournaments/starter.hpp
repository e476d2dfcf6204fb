// Brings the games on the server in line with a tournament's boards.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/features/tournaments/registry.hpp"
#include "server/live/live_games.hpp"
#include "server/live/online.hpp"

namespace crownhead::server {

/// The view must outlive each task. A task that is refused may have done part of its work.
class Starter {
 public:
  Starter(const Settings& settings, Loop& loop, Database& database, Online& online, LiveGames& games,
          Registry& registry);

  /// Ends the games that have lost their boards, and stops or starts the clocks of the others.
  Task<> mend_games(const View& view);
  /// Starts those whose time has come. A player who has withdrawn forfeits.
  Task<> start_games(const View& view);

 private:
  Task<> in_strides(std::size_t count, std::function<Task<>(std::size_t)> step);
  Task<> rule(std::string game, Ruling ruling);
  Task<> start(const View& view, const db::BoardGame& game);
  /// Takes a player to the board, or does so once they are there and free.
  void summon(const std::string& player, LiveGame& game);
  void summon_awaited(const std::string& player);

  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  const Online& online_;
  LiveGames& games_;
  Registry& registry_;
  /// By player, the game to which they could not be taken yet.
  std::unordered_map<std::string, std::string> awaited_;
};

}  // namespace crownhead::server
