// The games that are in memory. All others cost nothing until somebody asks for one, or its deadline nears.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/live/live_game.hpp"

namespace crownhead::server {

class LiveGames {
 public:
  explicit LiveGames(Core& core) : core_(core) {}

  /// See `LiveGame::visit`.
  void visit(const std::string& id, LiveGame::Visit visit, const std::string& address = "");

  struct Opening {
    /// The operator may seat players who are at their limit of open games.
    bool by_operator = false;
    /// Judged once the players are admitted. What it writes is stored with the game.
    Condition condition;
  };
  /// The one way to make a game, a rematch apart. It goes to `done` once it is stored, if it has to be.
  void open(db::GameRecord record, Opening opening, const LiveGame::Visit& done);

  /// A listener hears the news of every game once it is on disk, and must outlive the loop.
  using Listener = std::function<void(const LiveGame&, const News&)>;
  void listen(Listener listener) { listeners_.push_back(std::move(listener)); }
  void spread(const LiveGame& game, const News& news) const {
    for (const Listener& listener : listeners_) listener(game, news);
  }

  /// The entry for a game, which need not be loaded or even exist.
  std::shared_ptr<LiveGame> find_or_add(const std::string& id);
  const std::unordered_map<std::string, std::shared_ptr<LiveGame>>& all() const { return games_; }

  /// False if the write before this one stores the same play time. Busy milliseconds have many moves.
  bool is_first_to_store(Instant time) { return std::exchange(last_stored_, time) != time; }

  /// About once a second: drops idle games, loads those whose deadline is near, and stores the play time.
  void sweep();

 private:
  void wake_due_games();
  void keep_play_time(std::optional<Instant> earliest_deadline);

  Core& core_;
  std::unordered_map<std::string, std::shared_ptr<LiveGame>> games_;
  std::vector<Listener> listeners_;
  bool waking_ = false;
  bool saving_time_ = false;
  std::optional<Instant> time_saved_at_;
  Instant last_stored_{-1};
};

}  // namespace crownhead::server
