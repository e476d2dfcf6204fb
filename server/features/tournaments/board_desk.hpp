// What an arbiter does to a board. table.hpp has the rules, and this brings the games on the server along.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/features/tournaments/director.hpp"
#include "server/features/tournaments/table.hpp"

namespace crownhead::server {

class BoardDesk {
 public:
  using Change = std::function<std::optional<Refusal>(Table&)>;

  BoardDesk(Api& api, const Settings& settings, Database& database, SlowWork& slow_work, const Online& online,
            LiveGames& games, Registry& registry, Director& director);

  // These three end in the board's JSON.

  Task<std::string> change(Caller by, Spot spot, Change change);
  Task<std::string> set_result(Caller by, Spot spot, competition::Game result);
  Task<std::string> give_moves(Caller by, Spot spot, std::string pdn);

  Task<> add_time(Caller by, Spot spot, AddTime time);

 private:
  void add_routes(Router& routes);
  Task<> write(Caller by, Spot spot, Change change);
  /// The id of the game that is in play there, if any.
  Task<std::optional<std::string>> game_in_play(Caller by, Spot spot);
  /// Stores `change` with the ruling, if that game is still in play there.
  Task<> rule(Caller by, Spot spot, std::string game, Ruling ruling, Change change);
  Task<> try_result(Caller by, Spot spot, competition::Game result);
  Task<std::string> settled_board(Spot spot);

  const Settings& settings_;
  Database& database_;
  SlowWork& slow_work_;
  const Online& online_;
  LiveGames& games_;
  Registry& registry_;
  Director& director_;
};

}  // namespace crownhead::server
