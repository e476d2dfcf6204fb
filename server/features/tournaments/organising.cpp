#include "server/features/tournaments/organising.hpp"

#include <limits>

#include "competition/validity.hpp"
#include "db/groups.hpp"
#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/enrolment.hpp"
#include "server/features/tournaments/founding.hpp"
#include "server/features/tournaments/plan.hpp"
#include "server/runtime/offered_variants.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

/// Checks the group, and turns the host into an id.
std::optional<Refusal> look_up_names(db::Connection& connection, db::Plan& plan,
                                     const std::string& usual_host) {
  if (plan.group && !db::load_group(connection, *plan.group)) return bad_request("tournament.no_group"_key);
  if (plan.format.system != db::System::simul || plan.format.host.value_or(usual_host) == usual_host) {
    if (plan.format.system == db::System::simul) plan.format.host = usual_host;
    return std::nullopt;
  }
  const auto host = account_to_enter(connection, *plan.format.host);
  if (!host) return host.error();
  plan.format.host = host->id;
  return std::nullopt;
}

std::optional<Refusal> refuse_change(db::Connection& connection, const db::Tournament& tournament,
                                     const db::Plan& plan) {
  const db::Plan& old = tournament.plan;
  if (plan.format.host != old.format.host ||
      plan.format.team_boards.has_value() != old.format.team_boards.has_value())
    return conflict("tournament.fixed_at_creation"_key);
  const auto games_of = [](const db::Plan& which) {
    return std::tuple{which.format, which.terms.variant, which.terms.rated, which.terms.random_opening};
  };
  const int rounds = db::count_rounds(connection, tournament.id);
  if (rounds > 0 && games_of(plan) != games_of(old)) return conflict("tournament.fixed_by_round"_key);
  if (rounds > plan.rounds.value_or(rounds))
    return conflict("tournament.fewer_rounds"_key, {{"rounds", rounds}});
  // The entrants, and any points that were granted, must fit the new settings too.
  db::Tournament changed = tournament;
  changed.plan = plan;
  if (plan.format == old.format && plan.scoring == old.scoring) return std::nullopt;
  const auto view = load_view(connection, changed);
  return view ? std::nullopt : std::optional{view.error()};
}

}  // namespace

Organising::Organising(Api& api, const Settings& settings, Database& database, Registry& registry,
                       Director& director)
    : settings_(settings), database_(database), registry_(registry), director_(director) {
  Router& routes = api.routes;
  const auto settled = [this](Call& call, Task<> change) {
    return director_.settled(call.path("id"), std::move(change)).map(empty_response);
  };
  routes
      .add("POST", "/api/v1/tournaments", Access::organiser,
           [this](Call& call) {
             return create(call.caller, read_plan(call.body(), settings_.limits)).map(with_field("id", 201));
           })
      .most_body_bytes = most_tournament_bytes;
  routes
      .add("PUT", "/api/v1/tournaments/{id}", Access::organiser,
           [this, settled](Call& call) {
             return settled(call, edit(call.caller, call.path("id"), read_plan(call.body(), settings_.limits),
                                       call.body().integer("revision", 0, std::numeric_limits<int>::max())));
           })
      .most_body_bytes = most_tournament_bytes;
  routes.add("DELETE", "/api/v1/tournaments/{id}", Access::organiser,
             [this, settled](Call& call) { return settled(call, remove(call.caller, call.path("id"))); });
  routes.add("PUT", "/api/v1/tournaments/{id}/pause", Access::organiser, [this, settled](Call& call) {
    return settled(
        call, pause(call.caller, call.path("id"), call.body().need("paused").flag("paused").value_or(false)));
  });
  routes.add("POST", "/api/v1/tournaments/{id}/finish", Access::organiser,
             [this, settled](Call& call) { return settled(call, finish(call.caller, call.path("id"))); });
  routes.add("DELETE", "/api/v1/tournaments/{id}/finish", Access::organiser,
             [this, settled](Call& call) { return settled(call, reopen(call.caller, call.path("id"))); });
}

Task<std::string> Organising::create(Caller by, db::Plan plan) {
  co_await refuse_unoffered(settings_, plan.terms.variant);
  const std::string id = co_await database_.write([&](db::Connection& connection) -> Answer<std::string> {
    if (auto refusal = look_up_names(connection, plan, by.player->id)) return *refusal;
    const int current = db::count_tournaments(connection, db::Phase::open) +
                        db::count_tournaments(connection, db::Phase::running);
    if (settings_.is_at(settings_.limits.tournaments, current))
      return over_limit("limit.tournaments"_key, settings_.limits.tournaments);
    record(connection, by, {.action = "add_tournament", .detail = plan.name});
    return found_tournament(connection, by, by.player->id, plan).id;
  });
  registry_.on_change(id);
  co_return id;
}

Task<> Organising::edit(Caller by, std::string id, db::Plan plan, std::optional<std::int64_t> revision) {
  auto unoffered = refuse_unoffered(settings_, plan.terms.variant);
  co_return co_await registry_.change(
      by, id, [&](db::Connection& connection, db::Tournament& tournament) -> std::optional<Refusal> {
        const db::Plan& old = tournament.plan;
        if (revision.value_or(tournament.revision) != tournament.revision)
          return conflict("tournament.edited"_key);
        if (unoffered && plan.terms.variant != old.terms.variant) return unoffered;
        if (auto refusal = look_up_names(connection, plan, old.format.host.value_or(by.player->id)))
          return refusal;
        if (auto refusal = refuse_change(connection, tournament, plan)) return refusal;
        if (plan.starts_at != old.starts_at || plan.round_times != old.round_times ||
            plan.automatic != old.automatic)
          tournament.held = false;
        if (tournament.ends_at && !tournament.ended) *tournament.ends_at += plan.duration - old.duration;
        tournament.plan = plan;
        ++tournament.revision;
        note_act(connection, by, tournament, {"edit"});
        return std::nullopt;
      });
}

Task<> Organising::remove(Caller by, std::string id) {
  co_return co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    const auto tournament = find_tournament(connection, id);
    if (!tournament) return tournament.error();
    if (by.role != db::Role::admin && db::count_rounds(connection, id) > 0)
      return not_allowed("tournament.delete_begun"_key);
    if (!db::games_in_play(connection, id, false).empty() ||
        !db::games_in_play(connection, id, true).empty() || !db::called_off_games(connection, id).empty())
      return conflict("tournament.games_in_play"_key);
    record(connection, by, {.action = "delete_tournament", .detail = tournament->plan.name});
    db::delete_tournament(connection, id);
    return std::nullopt;
  });
}

Task<> Organising::pause(Caller by, std::string id, bool paused) {
  co_return co_await registry_.change(by, id, [&](db::Connection& connection, db::Tournament& tournament) {
    if (paused == tournament.paused_at.has_value()) return Nothing{};
    if (!paused && tournament.ends_at && !tournament.ended)
      *tournament.ends_at += unix_now() - *tournament.paused_at;
    tournament.paused_at = paused ? std::optional{unix_now()} : std::nullopt;
    note_act(connection, by, tournament, {paused ? "pause" : "resume"});
    return Nothing{};
  });
}

Task<> Organising::finish(Caller by, std::string id) {
  co_return co_await registry_.change(
      by, id, [&](db::Connection& connection, db::Tournament& tournament) -> std::optional<Refusal> {
        if (tournament.ended) return std::nullopt;
        if (tournament.plan.format.system != db::System::arena) {
          const auto view = load_view(connection, tournament);
          if (!view) return view.error();
          if ((*view)->stage == competition::Stage::round_in_play)
            return conflict("tournament.round_in_play"_key);
        }
        tournament.ended = true;
        tournament.paused_at.reset();
        if (tournament.ends_at) tournament.ends_at = std::min(*tournament.ends_at, unix_now());
        note_act(connection, by, tournament, {"finish"});
        return std::nullopt;
      });
}

Task<> Organising::reopen(Caller by, std::string id) {
  co_return co_await registry_.change(
      by, id, [&](db::Connection& connection, db::Tournament& tournament) -> std::optional<Refusal> {
        if (!tournament.may_reopen()) return conflict("tournament.no_reopening"_key);
        tournament.ended = false;
        tournament.held = tournament.plan.automatic;
        note_act(connection, by, tournament, {"reopen"});
        return std::nullopt;
      });
}

}  // namespace crownhead::server
