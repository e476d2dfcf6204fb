// The one way to read a tournament, and the one way to change it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <type_traits>

#include "db/tournaments.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/features/tournaments/view.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {

// Call these on a database thread.

bool is_arbiter(const Caller& by);
Answer<db::Tournament> find_tournament(db::Connection& connection, const std::string& id);
/// A group's tournament is for its members, its entrants and the organisers.
std::optional<Refusal> may_see(db::Connection& connection, const Caller& by,
                               const db::Tournament& tournament);
/// Adds to the tournament's own log.
void note_act(db::Connection& connection, const Caller& by, const db::Tournament& tournament,
              db::TournamentAct act);
/// What a change is told that was worked out from a version that has since moved on.
Refusal has_moved_on();

class Registry {
 public:
  Registry(Database& database, SlowWork& slow_work) : database_(database), slow_work_(slow_work) {}

  /// As it is on disk now.
  Task<SharedView> view(std::string id);

  /// Ends in `work(connection, view)`, which runs off the loop in the address's turn, if the caller may see
  /// it.
  template <class Work>
  auto read(const Caller& by, const std::string& id, Work work) {
    using Value = ValueOf<std::invoke_result_t<Work&, db::Connection&, const SharedView&>>;
    return slow_work_.browse(by.address, [=, this](db::Connection& connection) -> Answer<Value> {
      const auto tournament = find_tournament(connection, id);
      if (!tournament) return tournament.error();
      if (auto refusal = may_see(connection, by, *tournament)) return *refusal;
      const auto found = cached(connection, *tournament, true);
      if (!found) return found.error();
      return as_answer(work(connection, *found));
    });
  }

  /// Runs `work(connection, tournament)` in a transaction, and stores the tournament as that has left it,
  /// with a new version. Work that refuses must have written nothing.
  template <class Work>
  auto change(const Caller& by, const std::string& id, const Work& work) {
    using Value = ValueOf<std::invoke_result_t<Work&, db::Connection&, db::Tournament&>>;
    return database_
        .write([=](db::Connection& connection) -> Answer<Value> {
          auto tournament = find_tournament(connection, id);
          if (!tournament) return tournament.error();
          require_same_role(connection, by);
          Answer<Value> answer = as_answer(work(connection, *tournament));
          if (answer) db::save_tournament(connection, *tournament);
          return answer;
        })
        .map([this, id](Value value) {
          on_change(id);
          return value;
        });
  }

  /// The same for a change that was worked out from a view. It is refused if anything has changed since.
  template <class Work>
  Task<> change_from(const Caller& by, const View& from, const Work& work) {
    return change(
        by, from.tournament.id,
        [work, version = from.tournament.version](db::Connection& connection, db::Tournament& tournament) {
          if (tournament.version != version) return std::optional{has_moved_on()};
          work(connection, tournament);
          return std::optional<Refusal>{};
        });
  }

  /// Runs `once` with the present view, and again if that moves on under it.
  Task<> with_view(std::string id, std::function<Task<>(const View&)> once);

  std::function<void(const std::string& id)> on_change;

 private:
  Answer<SharedView> cached(db::Connection& connection, const db::Tournament& tournament, bool may_lag);

  Database& database_;
  SlowWork& slow_work_;
  /// Only the thread that browses touches these.
  std::map<std::string, SharedView> views_;
};

}  // namespace crownhead::server
