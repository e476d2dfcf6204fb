// Making a tournament's rounds and boards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/features/tournaments/registry.hpp"
#include "server/live/online.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

/// Turns what competition/ has paired into what is stored. It points into the view.
class BoardMaker {
 public:
  /// `absent` are the players who leave their seats in a team match to others.
  explicit BoardMaker(const View& view, const std::vector<EntrantId>& absent = {});

  db::Round round(int number, const competition::Round& paired, bool started) const;
  db::Board board(const db::Round& round, int number, const competition::Board& paired) const;

 private:
  /// Whether the server starts the game of these two.
  bool plays_online(std::optional<EntrantId> white, std::optional<EntrantId> black) const;
  db::BoardGame game(const db::Board& board, const competition::MatchSeats& seats, bool due) const;

  const View& view_;
  std::vector<competition::Team> teams_;
};

/// Gives a knockout's tie one more game.
void extend_tie(db::Board& board, const db::Tournament& tournament);

/// Leaves a notice for each account that has a game or a bye in `round`, and had not in `before`, and drops
/// those that no longer hold. Gives the accounts whose notices have changed.
std::vector<std::string> notify_of_round(db::Connection& connection, const View& view, const db::Round& round,
                                         const db::Round* before = nullptr);

class Pairer {
 public:
  struct Wish {
    std::vector<EntrantId> absent;
    bool start = true;
  };

  Pairer(Loop& loop, const Online& online, Registry& registry)
      : online_(online),
        registry_(registry),
        worker_(loop, most_waiting),
        large_worker_(loop, most_waiting) {}

  // The view must outlive the task.

  /// Stores the next round, or all that are left of a round robin that is not played by rounds.
  Task<> pair_round(Caller by, const View& view, Wish wish);
  /// Starts one that was only paired, or all of a round robin that is not played by rounds.
  Task<> start_round(Caller by, const View& view, std::int64_t number);
  /// Stores boards for those of a running arena who wait, or a running simul's latecomers. Ends in whether
  /// there were any.
  Task<bool> pair_waiting(const View& view, std::vector<EntrantId> waiting);

  /// The thread that pairs, for a simulation to step.
  Worker& worker() { return worker_; }

 private:
  static constexpr std::size_t most_waiting = 1000;
  /// A larger one can take seconds, for which no other tournament should wait.
  static constexpr int largest_small_field = 400;

  const Online& online_;
  Registry& registry_;
  Worker worker_;
  Worker large_worker_;
};

}  // namespace crownhead::server
