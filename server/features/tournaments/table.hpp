// One board of a tournament, as an arbiter changes it. Use it in a transaction: a change that is refused has
// written nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"
#include "server/features/tournaments/registry.hpp"

namespace crownhead::server {

/// One game of a board.
struct Spot {
  std::string tournament;
  std::int64_t round = 0;
  std::int64_t board = 0;
  std::int64_t nth = 1;
  /// The one that the caller has read, if they said.
  std::optional<std::int64_t> version;
};

class Table {
 public:
  static Answer<Table> find(db::Connection& connection, const Caller& by, const Spot& spot);

  const db::Tournament& tournament() const { return tournament_; }
  const db::BoardGame& game() const { return board_.games[index_]; }

  /// The caller ends a game that is in play, in the same transaction.
  std::optional<Refusal> set_result(competition::Game result, bool private_games);
  std::optional<Refusal> give_moves(const rules::Game& moves, bool private_games);
  std::optional<Refusal> substitute(EntrantId white, EntrantId black);
  /// For an arbiter it starts, and for a player once their opponent has asked too.
  std::optional<Refusal> start();
  std::optional<Refusal> restart();
  std::optional<Refusal> award(std::optional<EntrantId> winner);
  std::optional<Refusal> add_play_off();
  void note(std::string action, std::string before = "", std::string after = "") const;

  /// For after the commit: stored games that have changed, and accounts that have a new notice.
  std::vector<std::string> changed_games;
  std::vector<std::string> notified;

 private:
  Table(db::Connection& connection, const Caller& by, const Spot& spot, db::Tournament tournament,
        db::Board board);

  db::BoardGame& own() { return board_.games[index_]; }
  std::optional<Refusal> refuse_stale() const;
  /// Whether no later round has been paired from its result.
  bool is_current() const;
  std::optional<Refusal> refuse_outside_knockout() const;
  std::optional<Refusal> ask_to_start();
  void save() const;

  db::Connection* connection_;
  const Caller* by_;
  std::optional<std::int64_t> seen_;
  db::Tournament tournament_;
  db::Board board_;
  std::size_t index_;
};

}  // namespace crownhead::server
