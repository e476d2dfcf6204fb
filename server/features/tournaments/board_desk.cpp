#include "server/features/tournaments/board_desk.hpp"

#include <algorithm>

#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/score_sheet.hpp"
#include "server/features/tournaments/scoring.hpp"
#include "server/features/tournaments/writing.hpp"

namespace crownhead::server {
namespace {

Spot read_spot(Call& call) {
  protocol::Fields& in = call.body_if_any();
  return {call.path("id"), call.path_number("round"), call.path_number("board"),
          in.integer("nth", 1, 1000).value_or(1), in.integer("version", 0, std::int64_t{1} << 53)};
}

competition::Game read_result(protocol::Fields& in) {
  if (!in.is_null("result")) in.need("result");
  const auto result = result_names.read(in, "result");
  const bool forfeit = in.flag("forfeit").value_or(false);
  if (forfeit && result == competition::Result::draw) in.refuse("tournament.drawn_forfeit"_key);
  return {result, result && (forfeit || result == competition::Result::none)};
}

AddTime read_added_time(protocol::Fields& in) {
  const std::chrono::seconds time{in.need("seconds").integer("seconds", 1, 3600).value_or(0)};
  const auto side = in.choice("side", {"white", "black", "both"});
  AddTime added;
  if (side != 1U) added.time[Side::white] = time;
  if (side != 0U) added.time[Side::black] = time;
  return added;
}

}  // namespace

BoardDesk::BoardDesk(Api& api, const Settings& settings, Database& database, SlowWork& slow_work,
                     const Online& online, LiveGames& games, Registry& registry, Director& director)
    : settings_(settings),
      database_(database),
      slow_work_(slow_work),
      online_(online),
      games_(games),
      registry_(registry),
      director_(director) {
  add_routes(api.routes);
}

void BoardDesk::add_routes(Router& routes) {
  const auto changed = [this](Call& call, Change work) {
    return change(call.caller, read_spot(call), std::move(work)).map(json_response);
  };
  routes.add(
      "PUT", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}", Access::organiser, [this](Call& call) {
        return set_result(call.caller, read_spot(call), read_result(call.body_if_any())).map(json_response);
      });
  routes
      .add("PUT", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/moves", Access::organiser,
           [this](Call& call) {
             return give_moves(call.caller, read_spot(call), call.body_if_any().needed_text("pdn"))
                 .map(json_response);
           })
      .most_body_bytes = most_tournament_bytes;
  routes.add("PUT", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/players", Access::organiser,
             [changed](Call& call) {
               const EntrantId white = entrant_id(call.body().needed_text("white"));
               const EntrantId black = entrant_id(call.body().needed_text("black"));
               return changed(call, [=](Table& table) { return table.substitute(white, black); });
             });
  routes.add("POST", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/start", Access::account,
             [changed](Call& call) { return changed(call, &Table::start); });
  routes.add("POST", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/restart", Access::organiser,
             [changed](Call& call) { return changed(call, &Table::restart); });
  routes.add("POST", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/time", Access::organiser,
             [this](Call& call) {
               return add_time(call.caller, read_spot(call), read_added_time(call.body_if_any()))
                   .map(empty_response);
             });
  routes.add("PUT", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/winner", Access::organiser,
             [changed](Call& call) {
               const auto winner = read_entrant(call.body(), "player");
               return changed(call, [=](Table& table) { return table.award(winner); });
             });
  routes.add("POST", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/play-off", Access::organiser,
             [changed](Call& call) { return changed(call, &Table::add_play_off); });
}

Task<std::string> BoardDesk::change(Caller by, Spot spot, Change change) {
  co_await write(by, spot, change);
  co_return co_await settled_board(spot);
}

Task<> BoardDesk::write(Caller by, Spot spot, Change change) {
  const Table done = co_await database_.write([&](db::Connection& connection) -> Answer<Table> {
    require_same_role(connection, by);
    auto table = Table::find(connection, by, spot);
    if (auto refusal = table ? change(*table) : std::nullopt) return *refusal;
    return table;
  });
  for (const std::string& game : done.changed_games) games_.reload(game);
  for (const std::string& account : done.notified) online_.tell_changed(account, "notices");
  co_return Nothing{};
}

Task<std::string> BoardDesk::settled_board(Spot spot) {
  co_await director_.settle(spot.tournament);
  co_return co_await database_.browse([&](db::Connection& connection) -> Answer<std::string> {
    const auto tournament = find_tournament(connection, spot.tournament);
    const auto board = db::load_board(connection, spot.tournament, spot.round, spot.board);
    if (!tournament || !board) return has_moved_on();
    return board_document(tournament->plan, *board);
  });
}

Task<std::optional<std::string>> BoardDesk::game_in_play(Caller by, Spot spot) {
  co_return co_await database_.browse([&](db::Connection& connection) -> Answer<std::optional<std::string>> {
    const auto table = Table::find(connection, by, spot);
    if (!table) return table.error();
    return table->game().playing ? table->game().game : std::nullopt;
  });
}

Task<> BoardDesk::rule(Caller by, Spot spot, std::string game, Ruling ruling, Change change) {
  LiveGame* live = co_await games_.reach(game);
  co_await live->rule(ruling, [&](db::Connection& connection) -> std::optional<Refusal> {
    require_same_role(connection, by);
    auto table = Table::find(connection, by, spot);
    if (!table) return table.error();
    return table->game().playing && table->game().game == game ? change(*table) : has_moved_on();
  });
  registry_.on_change(spot.tournament);
  co_return Nothing{};
}

Task<std::string> BoardDesk::set_result(Caller by, Spot spot, competition::Game result) {
  auto done = co_await attempt(try_result(by, spot, result));
  // The game may have begun or ended meanwhile, and then both.
  for (int tries = 1;
       tries < 3 && !done && (done.error().code == Code::game_over || done.error().key == has_moved_on().key);
       ++tries)
    done = co_await attempt(try_result(by, spot, result));
  co_await done;
  co_return co_await settled_board(spot);
}

Task<> BoardDesk::try_result(Caller by, Spot spot, competition::Game result) {
  const Change store = [&](Table& table) { return table.set_result(result, settings_.private_games); };
  const auto game = co_await game_in_play(by, spot);
  if (!game)
    co_return co_await write(
        by, spot, [&](Table& table) { return table.game().playing ? has_moved_on() : store(table); });
  if (!result.result) co_return Nothing{};
  const Ruling ruling = result.forfeit ? Ruling{CallOff{db::AbortCause::arbiter}} : stored_result(result);
  co_return co_await rule(by, spot, *game, ruling, store);
}

Task<std::string> BoardDesk::give_moves(Caller by, Spot spot, std::string pdn) {
  const rules::Game moves =
      co_await slow_work_.browse(by.address, [&](db::Connection& connection) -> Answer<rules::Game> {
        const auto table = Table::find(connection, by, spot);
        if (!table) return table.error();
        spot.version = spot.version.value_or(table->game().version);
        return read_score_sheet(pdn, table->tournament().plan, table->game(), settings_.limits);
      });
  co_return co_await change(by, spot,
                            [&](Table& table) { return table.give_moves(moves, settings_.private_games); });
}

Task<> BoardDesk::add_time(Caller by, Spot spot, AddTime time) {
  const auto game = co_await game_in_play(by, spot);
  if (!game) co_return conflict("tournament.not_in_play"_key);
  co_return co_await rule(by, spot, *game, time, [&](Table& table) {
    const auto [white, black] = time.time.values;
    table.note("add_time",
               white == black  ? ""
               : white > black ? "white"
                               : "black",
               std::to_string(std::max(white, black) / std::chrono::seconds{1}));
    return std::optional<Refusal>{};
  });
}

}  // namespace crownhead::server
