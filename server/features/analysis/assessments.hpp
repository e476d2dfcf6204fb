// Searches of one position that somebody is waiting for.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "engine/analysis.hpp"
#include "server/features/analysis/fair_line.hpp"
#include "server/features/bots/bots.hpp"
#include "server/runtime/answer.hpp"
#include "server/runtime/loop.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// Bounded lines in front of the bot pool: one for hints, and one for the longer assessments. A search waits
/// for as long as its line moves. Destroy this only once the loop has stopped.
class Assessments {
 public:
  /// One request's interest in a search. Just one of its functions is called, once.
  struct Listener {
    std::function<void(const rules::Game&, const Answer<engine::Assessment>&)> done;
    /// If it is given, and passes first, `waiting` gets the search's place in its line. The search keeps that
    /// place for a while, and what it finds, for a `listen`.
    std::optional<Millis> patience;
    std::function<void(int place)> waiting;
  };

  Assessments(const Settings& settings, Loop& loop, Bots& bots);

  bool has(const std::string& name) const { return searches_.contains(name); }
  /// `question` is an `Assess`, and `name` is empty or new. It is refused if too many are waiting, or if its
  /// line stands still for half a minute.
  void ask(std::string name, const Asker& asker, Question question, Listener listener);
  /// Joins a search that it `has`.
  void listen(const std::string& name, Listener listener);

 private:
  struct Line {
    FairLine order;
    Millis moved_at{};
  };
  struct Listening {
    Listener listener;
    std::unique_ptr<Timer> timer;
  };
  struct Search {
    Question question;
    Millis asked_at;
    Millis heard_at;
    std::list<Listening> listeners;
    std::unique_ptr<Bots::Ticket> ticket;
    /// Once it has this, it has left its line.
    std::optional<Answer<engine::Assessment>> answer;
  };

  Line& line_of(const Search& search) { return search.question.pace == Pace::hint ? hints_ : others_; }
  std::optional<Refusal> refuse(const Asker& asker) const;
  void finish(const std::string& name, const Answer<engine::Assessment>& answer);
  /// Hands the pool the searches whose turn has come.
  void move_up();
  /// Ends the searches that are stuck, or that nobody came back for.
  void sweep();

  const Settings& settings_;
  Loop& loop_;
  Bots& bots_;
  Line hints_;
  Line others_;
  std::unordered_map<std::string, Search> searches_;
  std::uint64_t unnamed_ = 0;
  std::unique_ptr<Timer> sweeper_;
};

/// How many of a line the pool is given at once: enough for every thread, and few enough to keep the order.
std::size_t served_at_once(const Settings& settings);

}  // namespace crownhead::server
