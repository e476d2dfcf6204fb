#include "server/live/live_games.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>

#include "db/games.hpp"
#include "db/meta.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

/// A game is loaded this long before its deadline, so that its own timer can end it on time.
constexpr Millis wake_ahead = 3s;
constexpr int most_woken_at_once = 5'000;
/// With no deadline nearer than this, no clock in real time is running, and a crash may forget a minute.
constexpr Millis distant = 12h;

constexpr std::size_t most_long_games_in_memory = 20;

}  // namespace

LiveGames::LiveGames(const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
                     PlayClock& clock, Topics& topics, Startup& startup)
    : settings_(settings),
      loop_(loop),
      store_(database.store),
      slow_work_(slow_work),
      clock_(clock),
      admission_(settings, loop) {
  topics.add("game", [this](std::string id) {
    return reach(std::move(id)).map([this](const LiveGame* game) {
      return Snapshot{game->room().record().seq, share(state_message(game->room(), "", now()))};
    });
  });
  startup.then([this] { sweep(); });
}

HouseRules LiveGames::house_rules() const {
  return {std::chrono::seconds{settings_.first_move_seconds},
          std::chrono::seconds{settings_.claim_seconds},
          std::chrono::days{settings_.invite_days},
          settings_.limits.move_work,
          std::chrono::seconds{settings_.claim_untimed_seconds},
          std::chrono::days{settings_.idle_game_days}};
}

std::shared_ptr<LiveGame> LiveGames::find_or_add(const std::string& id) {
  auto& game = games_[id];
  if (!game) game = std::make_shared<LiveGame>(*this, id);
  return game;
}

void LiveGames::visit(const std::string& id, LiveGame::Visit visit, const std::string& address) {
  find_or_add(id)->visit(std::move(visit), address);
}

Task<LiveGame*> LiveGames::reach(std::string id, std::string address) {
  return Task<LiveGame*>{[this, id = std::move(id), address = std::move(address)](Then<LiveGame*> then) {
    visit(id, std::move(then), address);
  }};
}

Task<LiveGame*> LiveGames::look_up(std::string id, std::string address) {
  return Task<LiveGame*>{
      [this, id = std::move(id), address = std::move(address)](const Then<LiveGame*>& then) {
        if (games_.contains(id)) return visit(id, then, address);
        slow_work_.turn(address).start([=, this](const auto& turn) {
          if (!turn) return then(turn.error());
          const auto timed = [then, turn = *turn](const Answer<LiveGame*>& game) {
            // The wait for the reader may be others' doing, and a long game's replay is charged elsewhere.
            turn->timed([&] { then(game); });
            turn->end();
          };
          visit(id, timed, address);
        });
      }};
}

Task<LiveGame*> LiveGames::start(db::GameRecord record, db::Origin origin, Condition condition,
                                 Counts counts) {
  record.origin = std::move(origin);
  const Condition both = [admit = admission_.may_be_seated(record), condition,
                          counts](db::Connection& connection) {
    auto refusal = counts == Counts::apply ? admit(connection) : std::nullopt;
    return refusal || !condition ? refusal : condition(connection);
  };
  // The game holds this coroutine, which must therefore not own the game.
  LiveGame* game = find_or_add(record.id).get();
  co_await until_done([&](const LiveGame::Done& done) { game->open(std::move(record), both, done); });
  co_return game;
}

void LiveGames::spread(const LiveGame& game, const News& news) const {
  for (const Listener& listener : listeners_) listener(game, news);
}

void LiveGames::reload(const std::string& id) const {
  if (const auto found = games_.find(id); found != games_.end()) found->second->reload();
}

void LiveGames::show_player_as(const db::Player& player) const {
  for (const auto& [id, game] : games_) {
    if (game->record() == nullptr || !game->room().side_of(player.id)) continue;
    game->visit([player](const Answer<LiveGame*>& found) {
      if (found) (*found)->show_player_as(player);
    });
  }
}

std::vector<LiveGame*> LiveGames::long_games() const {
  std::vector<LiveGame*> held;
  for (const auto& [id, game] : games_) {
    if (game->record() != nullptr && is_long_game(*game->record())) held.push_back(game.get());
  }
  return held;
}

/// If all places are taken, the game that was asked for longest ago gives way, though it has followers. So
/// nobody can hold a place against others.
Task<Room> LiveGames::replay_long_game(db::GameRecord record, std::string address) {
  const HouseRules house = house_rules();
  Room room = co_await slow_work_.browse(slow_work_.turn_for_long_game(address, most_ordinary_plies),
                                         [&](db::Connection&) { return Room{record, house}; });
  std::vector<LiveGame*> held = long_games();
  std::ranges::sort(held, {}, &LiveGame::last_used);
  std::size_t count = held.size();
  for (LiveGame* game : held) {
    if (count >= most_long_games_in_memory && game->put_away()) --count;
  }
  co_return std::move(room);
}

void LiveGames::sweep() {
  ticker_ = loop_.after(1s, [this] { sweep(); });
  const Instant time = now();
  std::erase_if(games_, [&](const auto& entry) { return entry.second->is_idle(time); });
  for (const auto& entry : games_) entry.second->recheck_presence(true);
  if (std::exchange(waking_, true)) return;
  store_.read(
      [until = time + wake_ahead](db::Connection& connection) {
        return db::games_to_wake(connection, until, most_woken_at_once);
      },
      [this](const auto& wakeups) {
        waking_ = false;
        if (!wakeups) return;
        for (const std::string& id : wakeups->due) visit(id, [](const auto&) {});
        if (store_.healthy()) keep_play_time(wakeups->earliest);
      });
}

void LiveGames::keep_play_time(std::optional<Instant> earliest_deadline) {
  const Instant now = clock_.now();
  // With no deadline at all, it still counts towards claiming a game without a clock.
  const Millis pause = !earliest_deadline ? 10min : *earliest_deadline - now > distant ? 1min : 0min;
  if (!time_saved_at_) time_saved_at_ = now;
  if (saving_time_ || (pause > 0min && now - *time_saved_at_ < pause)) return;
  saving_time_ = true;
  time_saved_at_ = now;
  store_.write([now](db::Connection& connection) { db::save_play_time(connection, now); },
               [this](const auto&) {
                 saving_time_ = false;
                 clock_.follow_store_health();
               });
}

}  // namespace crownhead::server
