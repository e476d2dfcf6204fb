// Deleting and replacing stored games, which may be in memory, with followers.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "db/guest_games.hpp"
#include "db/held_imports.hpp"
#include "server/api/api.hpp"
#include "server/features/archive/import_tally.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

/// Each change of imports is one commit, which moves wait behind, so it takes no more games than these.
inline constexpr std::size_t most_changed_imports = 100;

class Removals {
 public:
  using Ids = std::vector<std::optional<std::string>>;

  Removals(Api& api, const Settings& settings, Loop& loop, Database& database, LiveGames& games);

  /// Deletes a game for good, also one that is too damaged to load.
  Task<> remove_game(Caller by, std::string id);
  Task<std::vector<db::Removal>> remove_imports(std::vector<std::string> ids, db::Importer importer);
  /// Ends in whether the game is deleted, or only no longer the importer's.
  Task<bool> remove_import(std::string id, db::Importer importer);
  /// Ends in the id that each game has afterwards, as `db::replace_import` gives it.
  Task<Ids> replace_imports(std::vector<Correction> corrections, db::Importer importer);

 private:
  Task<> erase(std::string id);
  /// Brings memory in line after a game was deleted from the database directly. Its followers get `removed`.
  void forget(const db::DeletedGame& game);
  /// Deletes a few games of guests that are `guest_game_days` old, and ends in whether there were any.
  Task<bool> sweep();
  void sweep_after(Millis pause);

  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  LiveGames& games_;
  std::unique_ptr<Timer> sweeper_;
};

void add_removal_routes(Api& api, Removals& removals);

}  // namespace crownhead::server
