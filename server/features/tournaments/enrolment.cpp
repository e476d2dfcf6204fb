#include "server/features/tournaments/enrolment.hpp"

#include <algorithm>

#include "db/entrants.hpp"
#include "db/groups.hpp"
#include "db/members.hpp"
#include "db/players.hpp"
#include "db/ratings.hpp"
#include "db/tournament_rounds.hpp"
#include "rules/quote.hpp"
#include "server/features/tournaments/plan.hpp"
#include "server/runtime/secrets.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

int most_of(const db::Format& format, bool teams, int most_entrants) {
  if (format.system == db::System::simul) return std::min(most_entrants, most_simul_boards + 1);
  const bool in_table = format.system == db::System::round_robin && teams == format.has_matches();
  return in_table || teams
             ? std::min(most_entrants, in_table ? competition::max_round_robin_entrants : most_teams)
             : most_entrants;
}

}  // namespace

bool has_left(db::Connection& connection, const std::string& account) {
  const db::Standing standing = db::standing_of(connection, account);
  return standing.banned || standing.deleted;
}

Answer<db::Player> account_to_enter(db::Connection& connection, const std::string& id_or_name) {
  const auto player = db::find_player(connection, id_or_name);
  if (!player || player->kind == db::PlayerKind::guest)
    return not_found("tournament.no_account"_key, {{"given", rules::quote(id_or_name)}});
  if (has_left(connection, player->id)) return conflict("tournament.banned"_key, {{"name", player->name}});
  return *player;
}

std::optional<int> rating_at_entry(db::Connection& connection, const db::Plan& plan,
                                   const std::string& account) {
  const db::SeatRating own = db::rating_of(connection, account, plan.terms.variant);
  const auto member = db::load_member(connection, account);
  const bool online = plan.venue == db::Venue::online;
  if (member && member->details.rating && (own.provisional || !online)) return member->details.rating;
  return online || !own.provisional ? std::optional{own.value} : std::nullopt;
}

Enrolment::Enrolment(db::Connection& connection, const Caller& by, const db::Tournament& tournament,
                     int most_entrants)
    : connection_(connection),
      by_(by),
      tournament_(tournament),
      most_entrants_(most_entrants),
      rounds_(tournament.plan.format.has_rounds() ? db::count_rounds(connection, tournament.id) : 0) {}

std::optional<Refusal> Enrolment::may_enter(const std::optional<std::string>& code) const {
  const db::Plan& plan = tournament_.plan;
  if (is_arbiter(by_) || db::entrant_of(connection_, tournament_.id, by_.player->id)) return std::nullopt;
  if (auto refusal = may_see(connection_, by_, tournament_)) return refusal;
  if (plan.entry == db::Entry::closed) return not_allowed("tournament.closed"_key);
  if (plan.entry == db::Entry::code && plain_code(code.value_or("")) != tournament_.code)
    return not_allowed(code ? "tournament.wrong_code"_key : "tournament.needs_code"_key);
  if (plan.format.system == db::System::knockout && rounds_ > 0) return conflict("tournament.draw_made"_key);
  return std::nullopt;
}

Answer<db::Entrant> Enrolment::enter(const Applicant& applicant) {
  const db::Format& format = tournament_.plan.format;
  if (tournament_.ended || tournament_.status == db::Phase::finished) return conflict("tournament.over"_key);
  db::Entrant entrant{.tournament = tournament_.id,
                      .name = applicant.name,
                      .rating = applicant.rating,
                      .first_round = rounds_ + 1,
                      .is_team = applicant.is_team};
  if (applicant.account) {
    const auto player = account_to_enter(connection_, *applicant.account);
    if (!player) return player.error();
    if (auto known = db::entrant_of(connection_, tournament_.id, player->id)) {
      if (auto refusal = change(*known->id, {.withdrawn = false})) return *refusal;
      return std::move(*known);
    }
    entrant.account = player->id;
    entrant.name = player->name;
    if (!entrant.rating) entrant.rating = rating_at_entry(connection_, tournament_.plan, player->id);
  } else if (auto refusal = refuse_name(entrant)) {
    return *refusal;
  }
  if (entrant.is_team && !format.team_boards) return conflict("tournament.no_teams_here"_key);
  if (auto refusal = entrant.is_team ? std::nullopt : place_in_team(entrant, applicant.team)) return *refusal;
  if (!players_) players_ = db::count_entrants(connection_, tournament_.id);
  const int most = most_of(format, entrant.is_team, most_entrants_);
  if ((entrant.is_team ? db::count_entrants(connection_, tournament_.id, true) : *players_) >= most)
    return conflict("tournament.full"_key, {{"limit", most}});
  if (entrant.rating == 0) entrant.rating.reset();
  entrant.id = db::save_entrant(connection_, entrant);
  *players_ += int{!entrant.is_team};
  ++newcomers_;
  rate_team(entrant.team);
  return entrant;
}

std::optional<Refusal> Enrolment::change(EntrantId id, const EntrantChange& change) {
  const auto before = find(id);
  if (!before) return before.error();
  const bool has_details = change.name || change.rating || change.team || !change.board_order.empty();
  if (has_details && !is_arbiter(by_)) return not_allowed("tournament.not_yours"_key);
  db::Entrant entrant = *before;
  if (auto refusal = apply(entrant, change)) return refusal;
  if (!change.board_order.empty()) {
    auto members = db::members_of_team(connection_, id);
    if (!std::ranges::is_permutation(members, change.board_order, {}, &db::Entrant::id))
      return conflict("tournament.not_the_team"_key);
    for (db::Entrant& member : members) {
      member.place =
          static_cast<int>(std::ranges::find(change.board_order, member.id) - change.board_order.begin());
      db::save_entrant(connection_, member);
    }
  }
  db::save_entrant(connection_, entrant);
  if (!change.board_order.empty()) rate_team(id);
  if (has_details) {
    for (const auto team : {before->team, entrant.team}) rate_team(team);
    note("edit_player", entrant);
  }
  if (entrant.withdrawn != before->withdrawn) note(entrant.withdrawn ? "withdraw" : "return", entrant);
  return std::nullopt;
}

std::optional<Refusal> Enrolment::remove(EntrantId id) {
  const auto entrant = find(id);
  if (!entrant) return entrant.error();
  if (entrant->kept_out && !is_arbiter(by_)) return std::nullopt;
  if (!is_fresh(*entrant)) return change(id, {.withdrawn = true});
  if (auto refusal = refuse_withdrawal(*entrant, true)) return refusal;
  if (!db::members_of_team(connection_, id).empty()) return conflict("tournament.team_has_players"_key);
  db::delete_entrant(connection_, *entrant);
  rate_team(entrant->team);
  // An account's name is looked up when the log is read, as the account may be deleted by then.
  note_act(connection_, by_, tournament_,
           {.action = "remove",
            .entrant = id,
            .before = entrant->account ? "" : entrant->name,
            .after = entrant->account.value_or("")});
  return std::nullopt;
}

Answer<db::Entrant> Enrolment::find(EntrantId id) const {
  auto entrant = db::load_entrant(connection_, tournament_.id, id);
  if (!entrant) return not_found("tournament.no_entrant"_key);
  if (!is_arbiter(by_) && entrant->account != by_.player->id) return not_allowed("tournament.not_yours"_key);
  return std::move(*entrant);
}

bool Enrolment::is_fresh(const db::Entrant& entrant) const {
  return entrant.first_round > rounds_ && !db::has_board(connection_, entrant);
}

std::optional<Refusal> Enrolment::refuse_name(const db::Entrant& entrant) const {
  if (entrant.name.empty()) return bad_request("tournament.no_player_name"_key);
  auto other = db::entrant_named(connection_, tournament_.id, entrant.name, entrant.is_team);
  if (!other && !entrant.is_team) {
    const auto account = db::find_player(connection_, entrant.name);
    if (account) other = db::entrant_of(connection_, tournament_.id, account->id);
  }
  if (other && other->id != entrant.id) return conflict("tournament.name_taken"_key, {{"name", other->name}});
  return std::nullopt;
}

std::optional<Refusal> Enrolment::refuse_withdrawal(const db::Entrant& entrant, bool withdrawn) const {
  if (withdrawn && entrant.account && entrant.account == tournament_.plan.format.host)
    return conflict("tournament.host_stays"_key);
  if (!withdrawn && entrant.account && has_left(connection_, *entrant.account))
    return conflict("tournament.banned"_key, {{"name", entrant.name}});
  if (!withdrawn && entrant.kept_out && !is_arbiter(by_)) return not_allowed("tournament.kept_out"_key);
  if (!is_arbiter(by_) && (tournament_.ended || tournament_.status == db::Phase::finished))
    return conflict("tournament.over"_key);
  return std::nullopt;
}

std::optional<Refusal> Enrolment::place_in_team(db::Entrant& entrant, std::optional<EntrantId> team) const {
  if (!tournament_.plan.format.team_boards || entrant.is_team)
    return team ? std::optional{conflict("tournament.no_teams_here"_key)} : std::nullopt;
  const auto found = team ? db::load_entrant(connection_, tournament_.id, *team) : std::nullopt;
  if (!found || !found->is_team) return bad_request("tournament.needs_team"_key);
  entrant.team = team;
  entrant.place = db::last_place_in(connection_, *team) + 1;
  return std::nullopt;
}

std::optional<Refusal> Enrolment::apply(db::Entrant& entrant, const EntrantChange& change) const {
  if (change.withdrawn && change.withdrawn != entrant.withdrawn) {
    if (auto refusal = refuse_withdrawal(entrant, *change.withdrawn)) return refusal;
    entrant.withdrawn = *change.withdrawn;
  }
  if (change.withdrawn && is_arbiter(by_))
    entrant.kept_out = entrant.withdrawn && entrant.account != by_.player->id;
  entrant.absent = change.absent.value_or(entrant.absent);
  if (change.name && change.name != entrant.name) {
    if (entrant.account) return conflict("tournament.account_name"_key);
    entrant.name = *change.name;
    if (auto refusal = refuse_name(entrant)) return refusal;
  }
  if (change.rating && change.rating != entrant.rating.value_or(0)) {
    if (!is_fresh(entrant)) return conflict("tournament.rating_fixed"_key);
    entrant.rating = change.rating == 0 ? std::nullopt : change.rating;
  }
  if (!change.team || change.team == entrant.team) return std::nullopt;
  return db::has_board(connection_, entrant) ? conflict("tournament.team_fixed"_key)
                                             : place_in_team(entrant, change.team);
}

void Enrolment::rate_team(std::optional<EntrantId> id) const {
  auto team = id ? db::load_entrant(connection_, tournament_.id, *id) : std::nullopt;
  if (!team || team->first_round <= rounds_) return;
  team->rating = db::mean_rating_of(connection_, *id, tournament_.plan.format.team_boards.value());
  db::save_entrant(connection_, *team);
}

void Enrolment::note(std::string action, const db::Entrant& entrant) const {
  note_act(connection_, by_, tournament_, {.action = std::move(action), .entrant = entrant.id});
}

}  // namespace crownhead::server
