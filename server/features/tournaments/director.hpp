// Does what is due in each tournament. It goes by what is stored alone, so after a crash it simply goes on.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/features/tournaments/followers.hpp"
#include "server/features/tournaments/pairer.hpp"
#include "server/features/tournaments/starter.hpp"

namespace crownhead::server {

class Director {
 public:
  Director(Startup& startup, const Settings& settings, Loop& loop, Database& database, const Online& online,
           LiveGames& games, Registry& registry, Pairer& pairer, Starter& starter,
           TournamentFollowers& followers);

  /// Ends once the changes so far have had their effect: games have started or stopped, and listings are
  /// right. It is never refused. What could not be done is tried again each second.
  Task<> settle(std::string id);
  /// Runs `change`, and then that.
  template <class Value>
  Task<Value> settled(std::string id, Task<Value> change) {
    Value value = co_await std::move(change);
    co_await settle(id);
    co_return std::move(value);
  }

 private:
  /// A tournament has one pass at a time.
  struct Run {
    bool in_pass = false;
    bool wanted = false;
    std::vector<Then<>> waiting;
    /// The rest after a pass, in which changes gather.
    std::unique_ptr<Timer> rest;
  };

  void tick();
  void poke(const std::string& id);
  void begin_pass(const std::string& id);
  Task<> pass(std::string id);
  /// Takes the one step that is due, if any, and ends in whether there was one.
  Task<bool> advance(const View& view);
  Task<bool> advance_round(const View& view);

  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  const Online& online_;
  Registry& registry_;
  Pairer& pairer_;
  Starter& starter_;
  TournamentFollowers& followers_;
  std::map<std::string, Run> runs_;
  bool looking_ = false;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
