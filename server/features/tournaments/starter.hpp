// Brings the games on the server in line with a tournament's boards.
#pragma once

#include <functional>
#include <string>

#include "server/features/tournaments/registry.hpp"
#include "server/features/tournaments/usher.hpp"

namespace crownhead::server {

/// The view must outlive each task. A task that is refused may have done part of its work.
class Starter {
 public:
  Starter(const Settings& settings, Loop& loop, Database& database, LiveGames& games, Registry& registry,
          Usher& usher);

  /// Ends the games that have lost their boards, and stops or starts the clocks of the others.
  Task<> mend_games(const View& view);
  /// Starts those whose time has come. A player who has withdrawn forfeits.
  Task<> start_games(const View& view);

 private:
  Task<> in_strides(std::size_t count, std::function<Task<>(std::size_t)> step);
  Task<> rule(std::string game, Ruling ruling);
  Task<> start(const View& view, const db::BoardGame& game);

  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  LiveGames& games_;
  Registry& registry_;
  Usher& usher_;
};

}  // namespace crownhead::server
