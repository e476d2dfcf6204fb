// The "your turn" list.
#include <algorithm>
#include <tuple>

#include "db/games.hpp"
#include "rules/fen.hpp"
#include "server/api/routes.hpp"
#include "server/api/slow_work.hpp"
#include "server/core.hpp"
#include "server/game/room_messages.hpp"

namespace crownhead::server {
namespace {

/// Runs on a database thread. Rooms are plain values, so it can replay the games there.
std::string list_turns(db::Connection& connection, const std::string& player, const HouseRules& house,
                       Instant now) {
  std::vector<Room> rooms;
  for (const std::string& id : db::open_games_of(connection, player)) {
    rooms.emplace_back(db::load_game(connection, id).value(), house);
  }
  const auto awaits_player = [&](const Room& room) {
    return room.record().status == db::Status::playing && room.side_of(player) == room.game().turn();
  };
  const auto urgency = [&](const Room& room) {
    return std::tuple{!awaits_player(room), room.deadline().value_or(Instant::max()),
                      room.record().created_at};
  };
  std::sort(rooms.begin(), rooms.end(),
            [&](const Room& a, const Room& b) { return urgency(a) < urgency(b); });

  protocol::JsonWriter out;
  out.begin_object().key("games").begin_array();
  for (const Room& room : rooms) {
    const db::GameRecord& record = room.record();
    out.begin_object()
        .field("id", record.id)
        .field("variant", rules_of(record.variant).id)
        .field("status", record.status);
    write_players_field(out, record);
    out.field("you", room.side_of(player))
        .field("your_turn", awaits_player(room))
        .field("rated", record.rated);
    out.field("fen", write_fen(record.variant, room.game().position())).field("ply", record.ply);
    protocol::write_time_control(out.key("time_control"), record.clock);
    protocol::write_clock(out.key("clock"), room.time_left(now));
    out.end_object();
  }
  return out.end_array().end_object().take();
}

void show_turns(Core& core, const HttpRequest& request, const Respond& respond) {
  with_viewer(core, request, respond, [&core, &request, respond](const std::optional<db::Player>& viewer) {
    if (!viewer) return respond(error_response({protocol::Code::bad_token, "This needs your token."}));
    answer_from_archive(
        core, request, respond,
        [player = viewer->id, house = core.house_rules(), now = core.now()](db::Connection& connection) {
          return json_response(list_turns(connection, player, house, now));
        });
  });
}

}  // namespace

void add_turn_routes(Router& router, Core& core) {
  router.add({"GET", "/api/v1/account/turns", std::bind_front(show_turns, std::ref(core))});
}

}  // namespace crownhead::server
