#include "server/features/archive/removals.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>

#include "db/games.hpp"
#include "db/store/check.hpp"
#include "server/features/accounts/acts.hpp"

namespace crownhead::server {

using namespace std::chrono_literals;

Removals::Removals(Api& api, const Settings& settings, Loop& loop, Database& database, LiveGames& games)
    : settings_(settings), loop_(loop), database_(database), games_(games) {
  add_removal_routes(api, *this);
  if (settings.guest_game_days > 0) api.startup.then([this] { sweep_after(1s); });
}

Task<> Removals::erase(std::string id) {
  LiveGame* game = co_await games_.reach(id);
  co_return co_await game->erase();
}

void Removals::forget(const db::DeletedGame& game) {
  if (games_.all().contains(game.id)) erase(game.id).start();
  if (game.earlier) games_.reload(*game.earlier);
}

Task<> Removals::remove_game(Caller by, std::string id) {
  const auto fault = co_await attempt(
      database_.browse([&](db::Connection& connection) { return db::fault_in_game(connection, id); }));
  const bool damaged = fault && *fault;
  if (!damaged) co_await games_.reach(id);
  // First, so that no kill can leave it out of the log.
  co_await database_.write(
      [&](db::Connection& connection) { record(connection, by, {.action = "remove_game", .game = id}); });
  if (!damaged) co_return co_await erase(id);
  const auto earlier = co_await database_.write(
      [&](db::Connection& connection) { return db::delete_damaged_game(connection, id); });
  forget({id, earlier});
  co_return Nothing{};
}

Task<std::vector<db::Removal>> Removals::remove_imports(std::vector<std::string> ids, db::Importer importer) {
  const auto removals = co_await database_.write([&](db::Connection& connection) {
    std::vector<db::Removal> made;
    made.reserve(ids.size());
    for (const std::string& id : ids) made.push_back(db::remove_import(connection, id, importer));
    return made;
  });
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (removals[i] == db::Removal::deleted) forget({ids[i], std::nullopt});
  }
  co_return removals;
}

Task<bool> Removals::remove_import(std::string id, db::Importer importer) {
  const auto removals = co_await remove_imports(std::vector(1, id), importer);
  if (removals.front() == db::Removal::not_theirs) co_return not_found("import.not_yours"_key);
  co_return removals.front() == db::Removal::deleted;
}

Task<Removals::Ids> Removals::replace_imports(std::vector<Correction> corrections, db::Importer importer) {
  // Whether each game that was touched is still there.
  std::map<std::string, bool> touched;
  const Ids ids = co_await database_.write([&](db::Connection& connection) {
    Ids made;
    for (const Correction& game : corrections)
      made.push_back(db::replace_import(connection, game.earlier, game.id, importer));
    touched.clear();
    for (std::size_t i = 0; i < made.size(); ++i) {
      if (!made[i]) continue;
      for (const std::string& id : {corrections[i].id, corrections[i].earlier})
        touched[id] = db::load_game(connection, id).has_value();
    }
    return made;
  });
  for (const auto& game : touched)
    game.second ? games_.reload(game.first) : forget({game.first, std::nullopt});
  co_return ids;
}

void Removals::sweep_after(Millis pause) {
  sweeper_ = loop_.after(pause, [this] {
    sweep().start([this](const auto& any) { sweep_after(any && *any ? Millis{100ms} : 1min); });
  });
}

Task<bool> Removals::sweep() {
  constexpr int games_a_commit = 20;
  const std::int64_t time =
      unix_now() - std::chrono::seconds{std::chrono::days{settings_.guest_game_days}}.count();
  // A write with nothing in it would succeed on a full disk too, and pass for a sign of health.
  const bool any = co_await database_.browse(
      [&](db::Connection& connection) { return db::has_guest_games_before(connection, time); });
  if (!any) co_return false;
  const auto games = co_await database_.write([&](db::Connection& connection) {
    return db::delete_guest_games_before(connection, time, games_a_commit);
  });
  for (const db::DeletedGame& game : games) forget(game);
  co_return true;
}

}  // namespace crownhead::server
