// Reviews of finished games, from when they are asked for until they are stored.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "protocol/refusal.hpp"
#include "rules/game.hpp"
#include "server/bots/bots.hpp"

namespace crownhead::server {

struct Core;

/// A review runs in short slices, behind all other work of the bot pool. One that a restart breaks off is
/// forgotten. Destroy this only once the loop has stopped.
class Reviews {
 public:
  explicit Reviews(Core& core) : core_(core) {}

  /// As JSON, if the game is under review.
  std::optional<std::string> progress_of(const std::string& id) const;

  /// Refuses a game that is too long, or one more than the queue holds.
  std::optional<protocol::Refusal> refuse(const rules::Game& game) const;
  /// Gives the progress as JSON. A game that is under review already is not started again.
  protocol::Answer<std::string> start(const std::string& id, const rules::Game& game);

 private:
  struct Running {
    rules::Game game;
    engine::Review review;
    std::unique_ptr<Bots::Ticket> ticket;

    int done() const { return static_cast<int>(review.verdicts.size()); }
    int total() const { return game.ply() + 1; }
  };

  /// False if the pool is full, and then the review is dropped.
  bool queue_slice(const std::string& id);
  void store(const std::string& id, std::string document);

  Core& core_;
  /// A review stays here until it is on disk.
  std::unordered_map<std::string, Running> running_;
};

}  // namespace crownhead::server
