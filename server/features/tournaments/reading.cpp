#include "server/features/tournaments/reading.hpp"

#include <algorithm>
#include <set>

#include "competition/knockout.hpp"
#include "competition/swiss.hpp"
#include "competition/tie_breaks.hpp"
#include "db/entrants.hpp"
#include "db/groups.hpp"
#include "db/players.hpp"
#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/plan.hpp"
#include "server/features/tournaments/writing.hpp"

namespace crownhead::server {
namespace {

using Extent = TournamentReading::Extent;

constexpr int tournaments_a_page = 50;
constexpr int acts_a_page = 100;
constexpr int newest_arena_boards = 50;
constexpr auto stage_names =
    names_for<competition::Stage>("ready", "round_in_play", "too_few_players", "over");
constexpr auto float_names = names_for<competition::Float>("none", "up", "down");
constexpr auto extent_names = names_for<Extent::Rounds>("all", "last", "none");
constexpr auto listing_names = names_for<bool>("current", "finished");

template <class Value, std::size_t Count>
std::optional<Value> query_choice(Call& call, const std::string& name, const Names<Value, Count>& choices) {
  const auto parse = [&](std::string_view text) -> std::optional<Value> {
    const auto index = std::ranges::find(choices.names, text) - choices.names.begin();
    return index == Count ? std::nullopt : std::optional{static_cast<Value>(index)};
  };
  return call.query(name, parse, "query.choice"_key);
}

void write_ids(JsonWriter& out, const auto& ids) {
  out.begin_array();
  for (const auto& id : ids) out.value(text_of(id));
  out.end_array();
}

void write_tables(JsonWriter& out, const View& view, const Extent& extent) {
  write_list(out, "tie_breaks", tie_breaks_of(view.event.settings),
             [](JsonWriter& item, competition::TieBreak tie_break) { item.value(id_of(tie_break)); });
  write_rows(out, "standings", view, view.standings, extent.offset, extent.limit);
  if (view.format().team_boards)
    write_rows(out, view.format().has_matches() ? "members" : "teams", view, view.others, 0,
               view.others.size());
  if (view.host != nullptr) out.field("host", text_of(view.host->id));
  if (view.format().system == db::System::knockout) {
    const competition::Event event = view.event_to_draw();
    const bool wanted = extent.rounds != Extent::Rounds::none && !event.entrants.empty();
    write_list(out, "bracket",
               wanted ? knockout_bracket(event, competition::Field{event.entrants})
                      : std::vector<competition::BracketColumn>{},
               write_ids<competition::BracketColumn>);
  }
  write_list(out, "rounds", view.rounds, [&](JsonWriter& item, const db::Round& round) {
    if (extent.rounds == Extent::Rounds::all) return write_round(item, view.plan(), round);
    if (extent.rounds == Extent::Rounds::none || &round != &view.rounds.back()) return;
    write_round(item, view.plan(), round, [&](const db::Board& board) {
      return view.format().system != db::System::arena || !board.games.front().result ||
             board.number > std::ssize(round.boards) - newest_arena_boards;
    });
  });
}

void write_tournament_fields(JsonWriter& out, db::Connection& connection, const Caller& by,
                             const View& view) {
  const db::Tournament& tournament = view.tournament;
  const db::Plan& plan = view.plan();
  write_progress_fields(out, view);
  write_heading_fields(out, plan);
  write_plan_fields(out.key("settings").begin_object().field("revision", tournament.revision), plan);
  out.end_object().field("stage", stage_names(view.stage)).field("held", tournament.held);
  out.field("may_reopen", tournament.may_reopen());
  out.field("may_run_out",
            plan.format.system == db::System::swiss && plan.rounds &&
                competition::swiss_may_run_out(static_cast<int>(view.standings.size()), *plan.rounds));
  write_stored_player(out.key("organiser"), connection, tournament.organiser);
  const auto group = db::load_group(connection, plan.group.value_or(""));
  const bool has_next = tournament.next && db::load_tournament(connection, *tournament.next);
  out.field("group_name", group ? std::optional{group->name} : std::nullopt);
  out.field("next", has_next ? tournament.next : std::nullopt);
  if (is_arbiter(by)) out.field("code", tournament.code);
  const auto own = by.player ? db::entrant_of(connection, tournament.id, by.player->id) : std::nullopt;
  if (!own) return void(out.key("you").null());
  // The view may be a second old, but an entrant must see at once what they have just done.
  const StandingRow* known = view.row(own->id);
  StandingRow row = known != nullptr ? *known : StandingRow{.rank = view.player_count + 1};
  row.entrant = &*own;
  write_row(out.key("you"), view, row);
}

void write_swiss_side(JsonWriter& out, const competition::SwissSide& side) {
  const int wish = side.colours.wish();
  out.begin_object().field("points", side.points).field("color_balance", side.colours.balance);
  out.field("wish",
            wish == 0 ? std::nullopt : std::optional{wish > 0 ? rules::Side::white : rules::Side::black});
  out.field("wish_unmet", side.wish_unmet).field("color_barred", side.colour_barred);
  out.field("moved_before", float_names(side.moved_before)).field("moved_now", float_names(side.moved_now));
  write_ids(out.key("met_in_group"), side.met_in_group);
  out.end_object();
}

}  // namespace

TournamentReading::TournamentReading(Api& api, SlowWork& slow_work, const Online& online, Registry& registry)
    : slow_work_(slow_work), online_(online), registry_(registry) {
  Router& routes = api.routes;
  routes.add("GET", "/api/v1/tournaments", Access::viewer, [this](Call& call) {
    return list(call.caller, {.finished = query_choice(call, "status", listing_names).value_or(false),
                              .only_entered = call.flag("mine").value_or(false),
                              .skipped = call.cursor().value_or(0)})
        .map(json_response);
  });
  routes.add("GET", "/api/v1/tournaments/{id}", Access::viewer, [this](Call& call) {
    constexpr int all = competition::max_entrants;
    return whole(call.caller, call.path("id"),
                 {call.number("offset", 0, all).value_or(0), call.number("limit", 0, all).value_or(all),
                  query_choice(call, "rounds", extent_names).value_or(Extent::Rounds::all)})
        .map(json_response);
  });
  routes.add("GET", "/api/v1/tournaments/{id}/players/{entrant}", Access::viewer, [this](Call& call) {
    return card(call.caller, call.path("id"), entrant_id(call.path("entrant"))).map(json_response);
  });
  routes.add("GET", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/reasons", Access::viewer,
             [this](Call& call) {
               return reasons(call.caller, call.path("id"), call.path_number("round"),
                              call.path_number("board"))
                   .map(json_response);
             });
  routes.add("GET", "/api/v1/tournaments/{id}/log", Access::organiser, [this](Call& call) {
    return log(call.caller, call.path("id"), call.cursor()).map(json_response);
  });
}

Task<std::string> TournamentReading::list(Caller by, db::TournamentQuery query) {
  if (by.player) query.viewer = by.player->id;
  query.sees_all = is_arbiter(by);
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    auto found = db::list_tournaments(connection, query, tournaments_a_page + 1);
    const bool more = found.size() > tournaments_a_page;
    if (more) found.pop_back();
    return document([&](JsonWriter& out) {
      write_list(out, "tournaments", found, [&](JsonWriter& item, const db::Tournament& tournament) {
        const int rounds = db::count_rounds(connection, tournament.id);
        write_progress_fields(item.begin_object(), tournament,
                              {tournament.status, rounds, db::count_entrants(connection, tournament.id),
                               query.finished ? std::nullopt : time_of_round(tournament.plan, rounds + 1)});
        write_heading_fields(item, tournament.plan);
        item.field("entry", entry_names(tournament.plan.entry));
        item.field("entered",
                   db::entrant_of(connection, tournament.id, query.viewer.value_or("")).has_value());
        item.end_object();
      });
      out.field("next",
                more ? std::optional{std::to_string(query.skipped + tournaments_a_page)} : std::nullopt);
    });
  });
}

Task<std::string> TournamentReading::whole(Caller by, std::string id, Extent extent) {
  JsonWriter out;
  const SharedView view =
      co_await registry_.read(by, id, [&](db::Connection& connection, const SharedView& found) {
        write_tournament_fields(out.begin_object(), connection, by, *found);
        write_tables(out, *found, extent);
        return found;
      });
  if (is_arbiter(by)) {
    write_list(out, "online", view->entrants, [this](JsonWriter& item, const db::Entrant& entrant) {
      if (entrant.account && !online_.clients_of(*entrant.account).empty()) item.value(text_of(entrant.id));
    });
  }
  co_return out.end_object().take();
}

Task<std::string> TournamentReading::card(Caller by, std::string id, EntrantId entrant) {
  co_return co_await registry_.read(
      by, id, [&](db::Connection&, const SharedView& view) -> Answer<std::string> {
        const StandingRow* row = view->row(entrant);
        if (row == nullptr) return not_found("tournament.no_entrant"_key);
        std::set<EntrantId> named;
        const auto is_theirs = [&](const db::Board& board) {
          const auto plays = [&](const auto& seats) {
            return seats.white == entrant || seats.black == entrant;
          };
          if (!plays(board) && std::ranges::none_of(board.games, plays)) return false;
          named.insert({board.white, board.black});
          for (const db::BoardGame& game : board.games)
            named.insert({game.white.value_or(entrant), game.black.value_or(entrant)});
          return true;
        };
        return document([&](JsonWriter& out) {
          write_row(out.key("player"), *view, *row);
          write_list(out, "rounds", view->rounds, [&](JsonWriter& item, const db::Round& round) {
            write_round(item, view->plan(), round, is_theirs, entrant);
          });
          out.key("names").begin_object();
          for (const EntrantId other : named) out.field(text_of(other), view->entrant(other)->name);
          out.end_object();
        });
      });
}

Task<std::string> TournamentReading::reasons(Caller by, std::string id, std::int64_t round,
                                             std::int64_t board) {
  co_return co_await registry_.read(
      by, id, [&](db::Connection&, const SharedView& view) -> Answer<std::string> {
        if (view->format().system != db::System::swiss) return conflict("tournament.wrong_system"_key);
        const auto small = [](std::int64_t number) {
          return static_cast<int>(std::clamp<std::int64_t>(number, 0, 1 << 20));
        };
        const auto found = explain_swiss(view->event, small(round), small(board));
        if (!found) return refusal_for(found.error(), *view);
        return document([&](JsonWriter& out) {
          write_swiss_side(out.key("white"), found->white);
          write_swiss_side(out.key("black"), found->black);
          out.field("met_before", found->met_before);
        });
      });
}

Task<std::string> TournamentReading::log(Caller by, std::string id, std::optional<std::int64_t> cursor) {
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) -> Answer<std::string> {
    if (const auto tournament = find_tournament(connection, id); !tournament) return tournament.error();
    auto acts = db::tournament_acts(connection, id, cursor, acts_a_page + 1);
    const bool more = acts.size() > acts_a_page;
    if (more) acts.pop_back();
    for (db::TournamentAct& act : acts) {
      if (act.action == "remove" && !act.after.empty())
        act.before = db::player_or_deleted(connection, std::exchange(act.after, "")).name;
    }
    return document([&](JsonWriter& out) {
      write_list(out, "acts", acts, [&](JsonWriter& item, const db::TournamentAct& act) {
        item.begin_object().field("id", act.number).field("at", protocol::iso_time(act.at));
        write_stored_player(item.field("action", act.action).key("by"), connection, act.actor);
        item.field("round", act.round).field("board", act.board).field("player", text_of(act.entrant));
        if (act.nth) item.field("nth", act.nth);
        item.field("before", act.before).field("after", act.after).end_object();
      });
      out.field("next", more ? std::optional{std::to_string(*acts.back().number)} : std::nullopt);
    });
  });
}

}  // namespace crownhead::server
