#include "server/features/tournaments/entries.hpp"

#include <span>

#include "db/entrants.hpp"
#include "db/groups.hpp"
#include "db/players.hpp"
#include "server/features/clubs/member_list.hpp"
#include "server/features/tournaments/pasted_list.hpp"
#include "server/runtime/secrets.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

/// A long list takes several commits, so that no move waits long for one.
constexpr std::size_t rows_a_commit = 100;

struct ListRow {
  ListedName listed;
  /// An id or a name.
  std::optional<std::string> account;
  std::optional<Answer<db::Entrant>> outcome;
};

std::optional<std::string> read_entrant_name(protocol::Fields& in) {
  const auto name = in.line("name", longest_entrant_name);
  return name ? std::optional{unicode::composed(*name)} : std::nullopt;
}

std::optional<int> read_rating(protocol::Fields& in) {
  const auto rating = in.integer("rating", 0, highest_outside_rating);
  return rating ? std::optional{static_cast<int>(*rating)} : std::nullopt;
}

Answer<std::vector<ListRow>> gather_rows(db::Connection& connection, const Entries::Sources& sources,
                                         int most) {
  auto listed = read_pasted_list(sources.text, most);
  if (!listed) return listed.error();
  if (listed->size() + sources.accounts.size() > static_cast<std::size_t>(most))
    return conflict("tournament.full"_key, {{"limit", most}});
  std::vector<ListRow> rows;
  for (ListedName& name : *listed) {
    const auto player = name.error ? std::nullopt : db::find_player(connection, name.name);
    const bool is_account = player && player->kind != db::PlayerKind::guest;
    rows.push_back({std::move(name), is_account ? std::optional{player->id} : std::nullopt});
  }
  for (const std::string& account : sources.accounts)
    rows.push_back({{.name = rules::excerpt(account)}, account});
  if (!sources.group) return rows;
  if (!db::load_group(connection, *sources.group)) return bad_request("tournament.no_group"_key);
  for (const std::string& member : db::members_of(connection, *sources.group)) {
    if (db::place_in(connection, *sources.group, member) != db::Place::leader)
      rows.push_back({{.name = db::player_or_deleted(connection, member).name}, member});
  }
  return rows;
}

void write_list_row(JsonWriter& out, const ListRow& row) {
  const Answer<db::Entrant>& outcome = row.outcome.value();
  const db::Entrant shown =
      outcome ? *outcome : db::Entrant{.name = row.listed.name, .rating = row.listed.rating};
  out.begin_object().field("line", row.listed.line).field("name", shown.name).field("rating", shown.rating);
  out.field("account", shown.account).field("id", text_of(shown.id)).key("error");
  (outcome ? out.null() : out.raw(error_body(outcome.error()))).end_object();
}

}  // namespace

Entries::Entries(Api& api, const Settings& settings, const Loop& loop, Database& database,
                 SlowWork& slow_work, Registry& registry)
    : settings_(settings),
      database_(database),
      slow_work_(slow_work),
      registry_(registry),
      rate_(loop, settings.rate(settings.limits.entries_a_minute, std::chrono::minutes{1}),
            "limit.entries"_key) {
  Router& routes = api.routes;
  routes.add("POST", "/api/v1/tournaments/join", Access::account, [this](Call& call) {
    return join(call.caller, call.body().needed_text("code")).map(with_field("id", 201));
  });
  routes.add("POST", "/api/v1/tournaments/{id}/players", Access::account, [this](Call& call) {
    protocol::Fields& in = call.body_if_any();
    Applicant applicant{in.text("account"), read_entrant_name(in).value_or(""), read_rating(in),
                        read_entrant(in, "team")};
    if (!applicant.account && !in.has("name")) applicant.account = call.caller.player->id;
    return enter(call.caller, call.path("id"), applicant, in.text("code")).map(with_field("id", 201));
  });
  routes.add("POST", "/api/v1/tournaments/{id}/teams", Access::organiser, [this](Call& call) {
    const Applicant team{.name = read_entrant_name(call.body().need("name")).value_or(""), .is_team = true};
    return enter(call.caller, call.path("id"), team, std::nullopt).map(with_field("id", 201));
  });
  routes
      .add("POST", "/api/v1/tournaments/{id}/list", Access::organiser,
           [this](Call& call) {
             protocol::Fields& in = call.body();
             return enter_list(call.caller, call.path("id"),
                               {in.text("text").value_or(""), in.texts("accounts"), in.text("group"),
                                read_entrant(in, "team")})
                 .map(json_response);
           })
      .most_body_bytes = most_tournament_bytes;
  routes.add("PUT", "/api/v1/tournaments/{id}/players/{entrant}", Access::account, [this](Call& call) {
    protocol::Fields& in = call.body();
    return change(call.caller, call.path("id"), entrant_id(call.path("entrant")),
                  {in.flag("withdrawn"), in.flag("absent"), read_entrant_name(in), read_rating(in),
                   read_entrant(in, "team"), read_entrants(in, "players")})
        .map(empty_response);
  });
  routes.add("DELETE", "/api/v1/tournaments/{id}/players/{entrant}", Access::account, [this](Call& call) {
    return remove(call.caller, call.path("id"), entrant_id(call.path("entrant"))).map(empty_response);
  });
  routes
      .add("PUT", "/api/v1/tournaments/{id}/presence", Access::organiser,
           [this](Call& call) {
             return set_presence(call.caller, call.path("id"), read_entrants(call.body(), "absent"),
                                 read_entrants(call.body(), "present"))
                 .map(empty_response);
           })
      .most_body_bytes = most_tournament_bytes;
}

std::optional<Refusal> Entries::charge(const Caller& by) {
  return is_arbiter(by) ? std::nullopt : rate_.spend(by.player->id);
}

Enrolment Entries::enrolment(db::Connection& connection, const Caller& by,
                             const db::Tournament& tournament) const {
  return {connection, by, tournament, settings_.limits.entrants};
}

Task<std::string> Entries::enter(Caller by, std::string id, Applicant applicant,
                                 std::optional<std::string> code) {
  co_await charge(by);
  co_return co_await registry_.change(
      by, id, [&](db::Connection& connection, db::Tournament& tournament) -> Answer<std::string> {
        if (!is_arbiter(by)) {
          const auto named = db::find_player(connection, applicant.account.value_or(""));
          if (!named || named->id != by.player->id || applicant.rating)
            return not_allowed("tournament.only_yourself"_key);
        }
        Enrolment list = enrolment(connection, by, tournament);
        if (auto refusal = list.may_enter(code)) return *refusal;
        const auto entrant = list.enter(applicant);
        if (!entrant) return entrant.error();
        if (list.newcomers() > 0)
          note_act(connection, by, tournament, {.action = "enter", .entrant = entrant->id});
        return text_of(*entrant->id);
      });
}

Task<std::string> Entries::join(Caller by, std::string code) {
  co_await charge(by);
  const db::Tournament tournament =
      co_await database_.browse([&](db::Connection& connection) -> Answer<db::Tournament> {
        auto found = db::tournament_with_code(connection, plain_code(code));
        if (!found) return not_found("tournament.wrong_code"_key);
        return std::move(*found);
      });
  const Applicant self{by.player->id};
  if (!tournament.plan.format.team_boards) co_await enter(by, tournament.id, self, code);
  co_return tournament.id;
}

Task<std::string> Entries::enter_list(Caller by, std::string id, Sources sources) {
  auto rows =
      co_await slow_work_.browse(by.address, [&](db::Connection& connection) -> Answer<std::vector<ListRow>> {
        const auto tournament = find_tournament(connection, id);
        return tournament ? gather_rows(connection, sources, settings_.limits.entrants) : tournament.error();
      });
  for (std::span rest{rows}; !rest.empty();) {
    const std::span part = rest.first(std::min(rows_a_commit, rest.size()));
    rest = rest.subspan(part.size());
    co_await registry_.change(by, id, [&](db::Connection& connection, db::Tournament& tournament) {
      Enrolment list = enrolment(connection, by, tournament);
      for (ListRow& row : part)
        row.outcome = row.listed.error
                          ? *row.listed.error
                          : list.enter({row.account, row.listed.name, row.listed.rating, sources.team});
      if (list.newcomers() > 0)
        note_act(connection, by, tournament, {.action = "enter", .after = std::to_string(list.newcomers())});
      return Nothing{};
    });
  }
  co_return document([&](JsonWriter& out) { write_list(out, "rows", rows, write_list_row); });
}

Task<> Entries::change(Caller by, std::string id, EntrantId entrant, EntrantChange change) {
  co_await charge(by);
  co_return co_await registry_.change(by, id, [&](db::Connection& connection, db::Tournament& tournament) {
    return enrolment(connection, by, tournament).change(entrant, change);
  });
}

Task<> Entries::remove(Caller by, std::string id, EntrantId entrant) {
  co_await charge(by);
  co_return co_await registry_.change(by, id, [&](db::Connection& connection, db::Tournament& tournament) {
    return enrolment(connection, by, tournament).remove(entrant);
  });
}

Task<> Entries::set_presence(Caller by, std::string id, std::vector<EntrantId> absent,
                             std::vector<EntrantId> present) {
  if (std::ssize(absent) + std::ssize(present) > std::ptrdiff_t{2} * competition::max_entrants)
    co_return bad_request("tournament.no_entrant"_key);
  co_return co_await registry_.change(
      by, id, [&](db::Connection& connection, db::Tournament&) -> std::optional<Refusal> {
        std::vector<db::Entrant> changed;
        for (const auto* list : {&absent, &present}) {
          for (const EntrantId named : *list) {
            auto entrant = db::load_entrant(connection, id, named);
            if (!entrant) return bad_request("tournament.no_entrant"_key);
            entrant->absent = list == &absent;
            changed.push_back(std::move(*entrant));
          }
        }
        for (const db::Entrant& entrant : changed) db::save_entrant(connection, entrant);
        return std::nullopt;
      });
}

}  // namespace crownhead::server
