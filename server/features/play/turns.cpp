// The "your turn" list.
#include <algorithm>
#include <tuple>

#include "db/chat.hpp"
#include "db/games.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

constexpr int most_listed_rematches = 20;

/// Runs on a database thread. Rooms are plain values, so it can replay the games there.
std::string list_turns(db::Connection& connection, const std::string& player, const HouseRules& house,
                       Instant now) {
  const auto rooms_of = [&](const std::vector<std::string>& ids) {
    std::vector<Room> rooms;
    rooms.reserve(ids.size());
    for (const std::string& id : ids) rooms.emplace_back(db::load_game(connection, id).value(), house);
    return rooms;
  };
  const auto urgency = [&](const Room& room) {
    return std::tuple{!room.awaits(*room.side_of(player)), room.deadline().value_or(Instant::max()),
                      room.record().created_at};
  };
  std::vector<Room> open = rooms_of(db::open_games_of(connection, player));
  std::sort(open.begin(), open.end(), [&](const Room& a, const Room& b) { return urgency(a) < urgency(b); });

  protocol::JsonWriter out;
  const auto write_list = [&](std::string_view name, const std::vector<Room>& rooms) {
    out.key(name).begin_array();
    for (const Room& room : rooms) {
      const Side side = *room.side_of(player);
      write_own_game(out, room, side, db::load_chat(connection, room.record().id).written[other(side)], now);
    }
    out.end_array();
  };
  out.begin_object();
  write_list("games", open);
  write_list("rematches", rooms_of(db::rematches_offered_to(connection, player, most_listed_rematches)));
  return out.end_object().take();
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
