// Reviews of finished games, from when they are asked for until they are stored.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "db/records.hpp"
#include "protocol/refusal.hpp"
#include "rules/game.hpp"
#include "server/features/analysis/fair_line.hpp"
#include "server/features/bots/bots.hpp"
#include "server/runtime/loop.hpp"

namespace crownhead::server {

struct Core;

/// Names a game as it is now. Its id would not do, as a corrected import takes over that of the earlier one.
std::string review_key(const db::GameRecord& record);

/// Reviews wait in a line, and the first few run in short slices of the bot pool's background time. How far
/// each has come is stored as it goes. Destroy this only once the loop has stopped.
class Reviews {
 public:
  /// Takes up the reviews that the last server left unfinished. They are here before the answer to any later
  /// `Store::browse`.
  explicit Reviews(Core& core);

  /// As JSON, if the game is under review or waits for it.
  std::optional<std::string> progress_of(const std::string& key) const;

  /// Refuses a game that is too long, or one more than the line holds.
  std::optional<protocol::Refusal> refuse(const rules::Game& game, const Asker& asker) const;
  /// Gives `then` the first progress as JSON, once the request would outlive a crash. A game that is under
  /// review already is not started again.
  void start(const db::GameRecord& record, const rules::Game& game, const Asker& asker,
             const std::function<void(const std::string&)>& then);

 private:
  struct Running {
    std::string id;
    rules::Game game;
    engine::Review review;
    /// Its turn has come.
    bool called = false;
    Millis saved_at{};
    std::unique_ptr<Bots::Ticket> ticket;
    std::unique_ptr<Timer> retry;

    int done() const { return static_cast<int>(review.verdicts.size()); }
    int total() const { return game.ply() + 1; }
  };

  void add(const std::string& key, Running running, const Asker& asker);
  void move_up();
  /// Asks for the next slice, or stores the review if it is whole.
  void go_on(const std::string& key);
  void go_on_later(const std::string& key);
  void save_progress(const std::string& key, const std::function<void()>& then);
  void store(const std::string& key);

  Core& core_;
  FairLine line_;
  /// By `review_key`. A review stays here until it is on disk.
  std::unordered_map<std::string, Running> running_;
};

}  // namespace crownhead::server
