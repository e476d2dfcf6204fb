// Whoever does a server's thinking: its own threads, or the workers of a cluster.
#pragma once

#include <functional>
#include <memory>

#include "server/features/bots/question.hpp"

namespace crownhead::server {

class Bots {
 public:
  /// Dropping it cancels the question: the search stops, and no answer comes.
  class Ticket {
   public:
    virtual ~Ticket() = default;
  };
  /// Runs on the loop, and may drop its own ticket.
  using Done = std::function<void(Finding)>;

  virtual ~Bots() = default;

  /// Null if too many questions are waiting.
  [[nodiscard]] virtual std::unique_ptr<Ticket> ask(Question question, Done done) = 0;
  /// The questions that are waiting or being thought about.
  virtual std::size_t backlog() const = 0;
};

}  // namespace crownhead::server
