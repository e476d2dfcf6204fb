#include "server/features/archive/removal.hpp"

#include "db/store/check.hpp"
#include "server/app/core.hpp"

namespace crownhead::server {
namespace {

void erase(Core& core, const std::string& id, const LiveGame::Done& done) {
  core.games.visit(id, [done](const protocol::Answer<LiveGame*>& game) {
    game ? (*game)->erase(done) : done(game.error());
  });
}

void remove_damaged(Core& core, const std::string& id, const LiveGame::Done& done) {
  core.store.write([id](db::Connection& connection) { return db::delete_damaged_game(connection, id); },
                   [&core, id, done](const auto& earlier) {
                     if (!earlier) return done(protocol::unavailable());
                     forget_deleted(core, {id, *earlier});
                     done(std::nullopt);
                   });
}

}  // namespace

void remove_game(Core& core, const std::string& id, const LiveGame::Done& done) {
  core.store.browse(
      [id](db::Connection& connection) { return db::fault_in_game(connection, id).has_value(); },
      [&core, id, done](const auto& damaged) {
        (damaged && *damaged ? remove_damaged : erase)(core, id, done);
      });
}

void forget_deleted(Core& core, const db::DeletedGame& game) {
  if (core.games.all().contains(game.id)) erase(core, game.id, [](const auto&) {});
  if (game.earlier && core.games.all().contains(*game.earlier))
    core.games.find_or_add(*game.earlier)->reload();
}

}  // namespace crownhead::server
