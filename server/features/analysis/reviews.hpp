// Reviews of finished games, from when they are asked for until they are stored.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "db/records.hpp"
#include "rules/game.hpp"
#include "server/features/analysis/fair_line.hpp"
#include "server/features/bots/bots.hpp"
#include "server/runtime/database.hpp"
#include "server/runtime/settings.hpp"
#include "server/runtime/startup.hpp"

namespace crownhead::server {

/// Names a game as it is now. Its id would not do, as a corrected import takes over that of the earlier one.
std::string review_key(const db::GameRecord& record);

/// Reviews wait in a line, and the first few run in short slices of the bot pool's background time. How far
/// each has come is stored as it goes. Destroy this only once the loop has stopped.
class Reviews {
 public:
  /// At the start-up, it takes up the reviews that the last server left unfinished. They are here before the
  /// answer to any later `browse`.
  Reviews(Startup& startup, const Settings& settings, Loop& loop, Database& database, Bots& bots);

  /// As JSON, if the game is under review or waits for it.
  std::optional<std::string> progress_of(const std::string& key) const;

  /// Refuses a game that is too long, or one more than the line holds.
  std::optional<Refusal> refuse(const rules::Game& game, const Asker& asker) const;
  /// Ends in the first progress as JSON, once the request would outlive a crash. A game that is under
  /// review already is not started again.
  Task<std::string> start(const db::GameRecord& record, const rules::Game& game, const Asker& asker);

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

  Task<> resume();
  void add(const std::string& key, Running running, const Asker& asker);
  void move_up();
  /// Asks for the next slice, or stores the review if it is whole.
  void go_on(const std::string& key);
  void go_on_later(const std::string& key);
  Task<> save_progress(std::string key);
  Task<> store(std::string key);

  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  Bots& bots_;
  FairLine line_;
  /// By `review_key`. A review stays here until it is on disk.
  std::unordered_map<std::string, Running> running_;
};

}  // namespace crownhead::server
