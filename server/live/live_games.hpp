// The games that are in memory. All others cost nothing until somebody asks for one, or its deadline nears.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/live/live_game.hpp"
#include "server/live/play_clock.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {

/// Anybody can upload finished games of great length. Each takes megabytes, and many milliseconds to replay,
/// so they get a few places in memory, and each address a share of time. A game in play is never one.
constexpr int most_ordinary_plies = 1'000;
inline bool is_long_game(const db::GameRecord& record) {
  return record.status == db::Status::over && record.ply > most_ordinary_plies;
}

/// Destroy it only once the loop has stopped.
class LiveGames {
 public:
  LiveGames(const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work, PlayClock& clock,
            Topics& topics, Startup& startup);

  Instant now() const { return clock_.now(); }
  HouseRules house_rules() const;
  Admission& admission() { return admission_; }

  // The game that each of these gives is on disk, and stays so until the caller's next wait.

  /// See `LiveGame::visit`.
  void visit(const std::string& id, LiveGame::Visit visit, const std::string& address = "");
  Task<LiveGame*> reach(std::string id, std::string address = "");
  /// The same for a request over HTTP. A game that is not in memory takes the address's turn.
  Task<LiveGame*> look_up(std::string id, std::string address);

  enum class Counts { apply, waived };
  /// The one way to start a game, short of a rematch, which shares its commit with the game before.
  /// `condition` is judged once the players are admitted, and what it writes is stored with the game.
  Task<LiveGame*> start(db::GameRecord record, db::Origin origin, Condition condition = nullptr,
                        Counts counts = Counts::apply);

  /// Hears of the end of each game of one kind of origin, on the writer's thread and in the transaction that
  /// stores it. So it cannot miss one, though it may run twice. If it throws, the game does not end. Call
  /// this before the start-up.
  using EndHook = std::function<void(db::Connection&, const db::GameRecord&)>;
  void on_end(const std::string& origin, EndHook hook) { end_hooks_.emplace(origin, std::move(hook)); }
  /// A listener hears the news of every game once it is on disk, and must outlive the loop.
  using Listener = std::function<void(const LiveGame&, const News&)>;
  void listen(Listener listener) { listeners_.push_back(std::move(listener)); }

  /// Thinks about what a room's CPU owes, and gives its answer as an action. Dropping what it returns cancels
  /// that. Null if it cannot think just now.
  using Cpu = std::function<std::shared_ptr<void>(const Room&, Instant,
                                                  std::function<void(const protocol::Action&)>)>;
  void seat_cpu(Cpu cpu) { cpu_ = std::move(cpu); }

  const std::unordered_map<std::string, std::shared_ptr<LiveGame>>& all() const { return games_; }
  std::vector<LiveGame*> long_games() const;
  /// Loads a game again if it is in memory, after the database was changed from outside.
  void reload(const std::string& id) const;
  /// Shows a player under a new name or kind, in the games that are in memory.
  void show_player_as(const db::Player& player) const;

 private:
  friend LiveGame;

  /// The entry for a game, which need not be loaded or even exist.
  std::shared_ptr<LiveGame> find_or_add(const std::string& id);
  void spread(const LiveGame& game, const News& news) const;
  /// False if the write before this one stores the same play time. Busy milliseconds have many moves.
  bool is_first_to_store(Instant time) { return std::exchange(last_stored_, time) != time; }
  Task<Room> replay_long_game(db::GameRecord record, std::string address);
  /// Each second: drops idle games, loads those whose deadline is near, and stores the play time.
  void sweep();
  void keep_play_time(std::optional<Instant> earliest_deadline);

  const Settings& settings_;
  Loop& loop_;
  db::Store& store_;
  SlowWork& slow_work_;
  PlayClock& clock_;
  Admission admission_;
  Cpu cpu_;
  std::map<std::string, EndHook> end_hooks_;
  std::vector<Listener> listeners_;
  std::unordered_map<std::string, std::shared_ptr<LiveGame>> games_;
  bool waking_ = false;
  bool saving_time_ = false;
  std::optional<Instant> time_saved_at_;
  Instant last_stored_{-1};
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
