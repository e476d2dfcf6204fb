#include "server/features/archive/guest_game_sweeper.hpp"

#include "db/guest_games.hpp"
#include "server/app/core.hpp"
#include "server/features/archive/removal.hpp"
#include "server/live/new_game.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

constexpr int games_a_commit = 20;
constexpr Millis first_pause = 1s;
constexpr Millis pause_between_commits = 100ms;
constexpr Millis pause_when_done = 1min;

}  // namespace

GuestGameSweeper::GuestGameSweeper(Core& core) : core_(core) {
  if (core.settings.guest_game_days > 0) sweep_after(first_pause);
}

void GuestGameSweeper::sweep_after(Millis pause) {
  timer_ = core_.loop.after(pause, [this] { core_.started() ? sweep() : sweep_after(first_pause); });
}

void GuestGameSweeper::sweep() {
  const std::chrono::seconds life = std::chrono::days{core_.settings.guest_game_days};
  const std::int64_t time = unix_now() - life.count();
  const auto delete_some = [time](db::Connection& connection) {
    return db::delete_guest_games_before(connection, time, games_a_commit);
  };
  const auto on_deleted = [this](const auto& games) {
    sweep_after(games ? pause_between_commits : pause_when_done);
    if (!games) return;
    for (const db::DeletedGame& game : *games) forget_deleted(core_, game);
  };
  // A write with nothing in it would succeed on a full disk too, and pass for a sign of health.
  core_.store.browse(
      [time](db::Connection& connection) { return db::has_guest_games_before(connection, time); },
      [this, delete_some, on_deleted](const auto& any) {
        any && *any ? core_.store.write(delete_some, on_deleted) : sweep_after(pause_when_done);
      });
}

}  // namespace crownhead::server
