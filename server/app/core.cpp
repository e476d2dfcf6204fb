#include "server/app/core.hpp"

#include "db/meta.hpp"
#include "server/features/accounts/guest_token.hpp"
#include "server/features/bots/pool.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {

using namespace std::chrono_literals;

Core::Core(Settings given, Loop& on, std::unique_ptr<Bots> workers)
    : settings(std::move(given)),
      loop(on),
      store(
          settings.db, [&on](std::function<void()> task) { on.post(std::move(task)); },
          [this](db::Connection& connection) {
            opened_ = {db::load_play_time(connection),
                       db::token_key(connection, random_bytes(token_key_bytes))};
          },
          [this](const db::Failure& failure) { report(failure); }, metrics::count_commit),
      bots(workers ? std::move(workers) : std::make_unique<BotPool>(on, settings.bot_threads)),
      identities(*this, opened_.token_key),
      games(*this) {}

void Core::start() { tick(); }

void Core::tick() {
  ticker_ = loop.after(1s, [this] { tick(); });
  // A write that is under way may yet fail.
  if (!store.writing() || time_runs() != running_since_.has_value()) follow_store_health();
  store.tick();
  games.sweep();
}

void Core::follow_store_health() {
  if (!started()) return;
  // A write can take long to fail, and nobody could move in that time either. So play time then goes back to
  // the last call that found all well, much as it would after a crash.
  if (store.healthy()) opened_.play_time = now();
  running_since_ = time_runs() ? std::optional{loop.now()} : std::nullopt;
}

void Core::set_reachable(bool reachable) {
  reachable_ = reachable;
  follow_store_health();
}

HouseRules Core::house_rules() const {
  return {std::chrono::seconds{settings.first_move_seconds},
          std::chrono::seconds{settings.claim_seconds},
          std::chrono::days{settings.invite_days},
          settings.limits.move_work,
          std::chrono::seconds{settings.claim_untimed_seconds},
          std::chrono::days{settings.idle_game_days}};
}

void Core::report(const db::Failure& failure) {
  if (!store.healthy()) follow_store_health();
  if (failure.message == last_failure_ && loop.now() - last_failure_at_ < 10s) return;
  last_failure_ = failure.message;
  last_failure_at_ = loop.now();
  log::error("Database: " + failure.message);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the clients and games that it points to
void Core::show_player_as(const db::Player& player) {
  for (Client* client : online.clients_of(player.id)) client->player = player;
  for (const auto& [id, game] : games.all()) {
    const db::GameRecord* record = game->record();
    const auto is_theirs = [&](const auto& seat) { return seat && seat->player.id == player.id; };
    if (record == nullptr ||
        std::none_of(record->seats.values.begin(), record->seats.values.end(), is_theirs))
      continue;
    game->visit([player](const protocol::Answer<LiveGame*>& found) {
      if (found) (*found)->show_player_as(player);
    });
  }
}

}  // namespace crownhead::server
