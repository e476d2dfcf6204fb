#include "server/features/tournaments/registry.hpp"

#include <algorithm>

#include "db/entrants.hpp"
#include "db/groups.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t most_views_kept = 32;
constexpr int most_tries = 8;
/// A larger arena changes many times a second, and its readers share one view for that second.
constexpr int largest_exact_arena = 200;

}  // namespace

bool is_arbiter(const Caller& by) { return by.role == db::Role::organiser || by.role == db::Role::admin; }

Answer<db::Tournament> find_tournament(db::Connection& connection, const std::string& id) {
  auto tournament = db::load_tournament(connection, id);
  if (!tournament) return not_found("tournament.not_found"_key);
  return std::move(*tournament);
}

std::optional<Refusal> may_see(db::Connection& connection, const Caller& by,
                               const db::Tournament& tournament) {
  if (tournament.plan.entry != db::Entry::group || is_arbiter(by)) return std::nullopt;
  if (!by.player) return Refusal{Code::bad_token, "access.token"_key};
  if (db::place_in(connection, tournament.plan.group.value_or(""), by.player->id) ||
      db::entrant_of(connection, tournament.id, by.player->id))
    return std::nullopt;
  return not_allowed("tournament.for_group"_key);
}

void note_act(db::Connection& connection, const Caller& by, const db::Tournament& tournament,
              db::TournamentAct act) {
  act.tournament = tournament.id;
  if (by.player) act.actor = by.player->id;
  act.at = unix_now();
  db::add_tournament_act(connection, act);
}

Refusal has_moved_on() { return conflict("tournament.moved_on"_key); }

Task<SharedView> Registry::view(std::string id) {
  co_return co_await database_.browse([&](db::Connection& connection) -> Answer<SharedView> {
    const auto tournament = find_tournament(connection, id);
    if (tournament) return cached(connection, *tournament, false);
    views_.erase(id);
    return tournament.error();
  });
}

Task<> Registry::with_view(std::string id, std::function<Task<>(const View&)> once) {
  for (int tries = 1;; ++tries) {
    const SharedView present = co_await view(id);
    auto done = co_await attempt(once(*present));
    if (done || tries == most_tries || done.error().key != has_moved_on().key) co_return done;
  }
}

Answer<SharedView> Registry::cached(db::Connection& connection, const db::Tournament& tournament,
                                    bool may_lag) {
  if (const auto kept = views_.find(tournament.id); kept != views_.end()) {
    const View& old = *kept->second;
    const bool will_do = may_lag && old.format().system == db::System::arena &&
                         old.status == db::Phase::running && old.player_count > largest_exact_arena &&
                         std::chrono::steady_clock::now() - old.loaded_at < std::chrono::seconds{1};
    if (old.tournament.version == tournament.version || will_do) return kept->second;
  }
  auto fresh = load_view(connection, tournament);
  if (!fresh) return fresh;
  views_[tournament.id] = *fresh;
  if (views_.size() > most_views_kept)
    views_.erase(
        std::ranges::min_element(views_, {}, [](const auto& entry) { return entry.second->loaded_at; }));
  return fresh;
}

}  // namespace crownhead::server
