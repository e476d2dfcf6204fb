// Everything that a server is, short of the network. Its parts find each other through it.
#pragma once

#include <memory>
#include <string>

#include "db/store/store.hpp"
#include "server/features/accounts/departures.hpp"
#include "server/features/accounts/identities.hpp"
#include "server/features/archive/guest_game_sweeper.hpp"
#include "server/features/bots/bots.hpp"
#include "server/live/live_games.hpp"
#include "server/live/online.hpp"
#include "server/runtime/loop.hpp"
#include "server/runtime/settings.hpp"
#include "server/runtime/work_shares.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

/// Destroy it only once the loop has stopped: work that is under way points into it.
struct Core {
  /// Opens the database. Without `workers`, it thinks on threads of its own. Throws `db::InUse` or
  /// `db::Error`.
  Core(Settings given, Loop& on, std::unique_ptr<Bots> workers = nullptr);

  /// Sets clocks and bots going. A command that only borrows the database leaves this out.
  void start();
  bool started() const { return ticker_ != nullptr; }

  /// Play time: see db/meta.hpp.
  Instant now() const {
    return opened_.play_time + (running_since_ ? loop.now() - *running_since_ : Millis{});
  }
  /// Stops play time while the database takes no writes, as nobody can move then, and starts it again after.
  void follow_store_health();
  /// Likewise while a cluster's core is cut off from its gateways.
  void set_reachable(bool reachable);
  bool time_runs() const { return store.healthy() && reachable_; }
  HouseRules house_rules() const;

  /// Logs a database failure, but the same one at most every ten seconds.
  void report(const db::Failure& failure);
  /// Shows a player under a new name or kind, on their sockets and in the games that are in memory.
  void show_player_as(const db::Player& player);

  const Settings settings;
  Loop& loop;

 private:
  struct Opened {
    Instant play_time{};
    std::string token_key;
  };

  void tick();

  Opened opened_;
  std::optional<Millis> running_since_;
  bool reachable_ = true;
  std::string last_failure_;
  Millis last_failure_at_{};
  std::unique_ptr<Timer> ticker_;

 public:
  db::Store store;
  std::unique_ptr<Bots> bots;
  Online online;
  Identities identities;
  LiveGames games;
  Departures departures{*this};
  GuestGameSweeper guest_game_sweeper{*this};
  /// See api/slow_work.hpp and game/long_games.hpp for these.
  WorkShares work_shares{loop,
                         settings.rate(settings.limits.work_ms_in_10_seconds_per_address, Millis{10'000})};
  static constexpr int most_waiting_lines = 500;
  Worker line_player{loop, most_waiting_lines};
};

}  // namespace crownhead::server
