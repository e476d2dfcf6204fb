// One version of a tournament, with all that follows from it. It never changes, so any thread may read it.
#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "competition/arena.hpp"
#include "competition/rounds.hpp"
#include "competition/teams.hpp"
#include "db/store/connection.hpp"
#include "server/features/tournaments/names.hpp"
#include "server/runtime/answer.hpp"

namespace crownhead::server {

/// The seconds in which players take in a result, before their next game begins.
inline constexpr int breather = 3;

struct StandingRow {
  const db::Entrant* entrant = nullptr;
  int rank = 0;
  int seed = 0;
  double points = 0;
  double board_points = 0;
  int played = 0;
  std::optional<int> performance;
  std::vector<double> tie_breaks;
  /// In an arena.
  std::vector<double> scores;
  bool streak = false;
};

/// It points into itself, and so is never copied.
struct View {
  /// A player of an arena or a simul who could be given a board.
  struct Idler {
    const db::Entrant* entrant = nullptr;
    /// When their last game ended, or 0.
    std::int64_t since = 0;
    std::optional<EntrantId> last_opponent;
  };

  View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  ~View() = default;

  const db::Plan& plan() const { return tournament.plan; }
  const db::Format& format() const { return tournament.plan.format; }
  /// Null if there is none.
  const db::Entrant* entrant(std::optional<EntrantId> id) const;
  const StandingRow* row(std::optional<EntrantId> id) const;
  const db::Round* round(std::int64_t number) const;
  std::vector<competition::Team> teams_in_order() const;
  void each_game(const auto& visit) const {
    for (const db::Round& one : rounds) {
      for (const db::Board& board : one.boards) std::ranges::for_each(board.games, visit);
    }
  }
  /// One who has withdrawn before a table or a bracket is drawn gets no place in it.
  bool misses_the_draw(const db::Entrant& one) const;
  /// `event` without those.
  competition::Event event_to_draw() const;
  /// When the next round is to be paired or started, if that is known.
  std::optional<std::int64_t> next_round_at() const;

  db::Tournament tournament;
  std::vector<db::Entrant> entrants;
  std::vector<db::Round> rounds;
  std::vector<std::string> called_off;
  /// The number of the newest line of its log.
  std::int64_t last_act = 0;
  std::chrono::steady_clock::time_point loaded_at = std::chrono::steady_clock::now();

  /// As competition/ takes it. An arena and a simul have no rounds here.
  competition::Event event;
  competition::Arena arena;
  competition::Stage stage = competition::Stage::ready;
  db::Phase status = db::Phase::open;
  int player_count = 0;
  const db::Entrant* host = nullptr;

  std::vector<StandingRow> standings;
  /// The players of teams that play matches, or the teams of an arena.
  std::vector<StandingRow> others;
  std::map<EntrantId, const StandingRow*> rows;
  /// The top boards come first.
  std::vector<const db::BoardGame*> in_play;
  /// The games that the server is to start, each with its earliest time.
  std::vector<std::pair<const db::BoardGame*, std::int64_t>> to_start;
  /// From the longest wait down.
  std::vector<Idler> idle;
};

using SharedView = std::shared_ptr<const View>;

/// Refused only if the rounds do not fit the plan.
Answer<SharedView> load_view(db::Connection& connection, db::Tournament tournament);

competition::Board as_board(const db::Board& board);
/// What cannot be done as the tournament stands.
inline Refusal conflict(protocol::Key sentence, protocol::Arguments arguments = {}) {
  return not_allowed(sentence, std::move(arguments)).with_status(409);
}
/// `view` gives the names.
Refusal refusal_for(const competition::Fault& fault, const View& view);

}  // namespace crownhead::server
