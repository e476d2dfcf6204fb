// How closely a player's recent games follow the engine. It gives figures, and judges nothing.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "db/reports.hpp"
#include "server/features/accounts/identities.hpp"
#include "server/features/bots/bots.hpp"

namespace crownhead::server {

/// A game is compared in the bot pool's background time, one position after another, and its figures are
/// stored. After a stop, asking again does only the games that are left.
class EngineMatch {
 public:
  EngineMatch(Api& api, const Settings& settings, Database& database, SlowWork& slow_work, Bots& bots,
              Identities& identities);

  /// Ends in the figures so far, as JSON. With `start`, it begins on the games that have none.
  Task<std::string> look_at(Caller by, std::string who, bool start);

 private:
  Task<> compare_games(std::string player);
  Task<> compare_game(const std::string& player, const std::string& id);
  Task<engine::Assessment> assess(const std::string& player, const rules::Game& game);
  /// On a database thread.
  std::vector<std::string> recent_games(db::Connection& connection, const std::string& player) const;

  const Settings& settings_;
  Database& database_;
  SlowWork& slow_work_;
  Bots& bots_;
  Identities& identities_;
  /// The players who are being looked at, each with the search in hand.
  std::map<std::string, std::unique_ptr<Bots::Ticket>> running_;
};

}  // namespace crownhead::server
