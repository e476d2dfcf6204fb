#include "server/live/live_games.hpp"

#include "db/games.hpp"
#include "db/meta.hpp"
#include "server/app/core.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

/// A game is loaded this long before its deadline, so that its own timer can end it on time.
constexpr Millis wake_ahead = 3s;
constexpr int most_woken_at_once = 5'000;
/// With no deadline nearer than this, no clock in real time is running, and a crash may forget a minute.
constexpr Millis distant = 12h;

}  // namespace

std::shared_ptr<LiveGame> LiveGames::find_or_add(const std::string& id) {
  auto& game = games_[id];
  if (!game) game = std::make_shared<LiveGame>(core_, id);
  return game;
}

void LiveGames::visit(const std::string& id, LiveGame::Visit visit, const std::string& address) {
  find_or_add(id)->visit(std::move(visit), address);
}

void LiveGames::open(db::GameRecord record, Opening opening, const LiveGame::Visit& done) {
  const Condition condition = [admit = may_be_seated(record, core_.settings),
                               opening = std::move(opening)](db::Connection& connection) {
    auto refusal = opening.by_operator ? std::nullopt : admit(connection);
    return refusal || !opening.condition ? refusal : opening.condition(connection);
  };
  // The game holds this callback, which must therefore not own the game.
  LiveGame* game = find_or_add(record.id).get();
  game->open(std::move(record), condition, [game, done](const std::optional<protocol::Refusal>& refusal) {
    refusal ? done(*refusal) : done(game);
  });
}

void LiveGames::sweep() {
  const Instant now = core_.now();
  std::erase_if(games_, [&](const auto& entry) { return entry.second->is_idle(now); });
  for (const auto& entry : games_) entry.second->recheck_presence(true);
  wake_due_games();
}

void LiveGames::wake_due_games() {
  if (std::exchange(waking_, true)) return;
  core_.store.read(
      [until = core_.now() + wake_ahead](db::Connection& connection) {
        return db::games_to_wake(connection, until, most_woken_at_once);
      },
      [this](const auto& wakeups) {
        waking_ = false;
        if (!wakeups) return;
        for (const std::string& id : wakeups->due) visit(id, [](const auto&) {});
        if (core_.store.healthy()) keep_play_time(wakeups->earliest);
      });
}

void LiveGames::keep_play_time(std::optional<Instant> earliest_deadline) {
  const Instant now = core_.now();
  // With no deadline at all, it still counts towards claiming a game without a clock.
  const Millis pause = !earliest_deadline ? 10min : *earliest_deadline - now > distant ? 1min : 0min;
  if (!time_saved_at_) time_saved_at_ = now;
  if (saving_time_ || (pause > 0min && now - *time_saved_at_ < pause)) return;
  saving_time_ = true;
  time_saved_at_ = now;
  core_.store.write([now](db::Connection& connection) { db::save_play_time(connection, now); },
                    [this](const auto&) {
                      saving_time_ = false;
                      core_.follow_store_health();
                    });
}

}  // namespace crownhead::server
