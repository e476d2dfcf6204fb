#include "server/features/tournaments/founding.hpp"

#include "db/entrants.hpp"
#include "server/features/tournaments/enrolment.hpp"
#include "server/features/tournaments/plan.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {

db::Tournament found_tournament(db::Connection& connection, const Caller& by, const std::string& organiser,
                                db::Plan plan) {
  constexpr std::size_t code_length = 8;
  db::Tournament tournament{.id = random_id(), .organiser = organiser, .plan = std::move(plan)};
  do {
    tournament.code = random_code(code_length);
  } while (db::tournament_with_code(connection, tournament.code));
  db::save_tournament(connection, tournament);
  note_act(connection, by, tournament, {"create"});
  if (const auto& host = tournament.plan.format.host) {
    db::save_entrant(connection, {.tournament = tournament.id,
                                  .account = host,
                                  .rating = rating_at_entry(connection, tournament.plan, *host),
                                  .withdrawn = has_left(connection, *host)});
  }
  return tournament;
}

std::optional<Refusal> found_repeat(db::Connection& connection, db::Tournament& tournament) {
  if (tournament.next || !tournament.plan.repeat) return has_moved_on();
  tournament.next = found_tournament(connection, the_operator(), tournament.organiser,
                                     repeat_of(tournament.plan, unix_now()))
                        .id;
  for (const db::Entrant& team : db::load_entrants(connection, tournament.id)) {
    if (team.is_team)
      db::save_entrant(connection, {.tournament = *tournament.next, .name = team.name, .is_team = true});
  }
  db::end_unplayed_forerunner(connection, tournament.id);
  return std::nullopt;
}

std::optional<Refusal> end_series(db::Connection& connection, db::Tournament& tournament) {
  if (tournament.next || !tournament.plan.repeat) return has_moved_on();
  tournament.plan.repeat.reset();
  ++tournament.revision;
  note_act(connection, the_operator(), tournament, {"end_series"});
  db::end_unplayed_forerunner(connection, tournament.id);
  return std::nullopt;
}

}  // namespace crownhead::server
