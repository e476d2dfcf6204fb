// The "your turn" list.
#include <algorithm>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "db/chat.hpp"
#include "db/games.hpp"
#include "server/features/play/feature.hpp"
#include "server/live/room_messages.hpp"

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
      write_own_game(out, room, side, db::lines_written(connection, room.record().id, other(side)), now);
    }
    out.end_array();
  };
  out.begin_object();
  write_list("games", open);
  write_list("rematches", rooms_of(db::rematches_offered_to(connection, player, most_listed_rematches)));
  return out.end_object().take();
}

Task<std::string> turns_of(SlowWork& slow_work, Caller caller, HouseRules house, Instant now) {
  co_return co_await slow_work.browse(caller.address, [&](db::Connection& connection) {
    return list_turns(connection, caller.player->id, house, now);
  });
}

}  // namespace

void add_turn_routes(Router& routes, SlowWork& slow_work, const LiveGames& games) {
  routes.add("GET", "/api/v1/account/turns", Access::player, [&](Call& call) {
    return turns_of(slow_work, call.caller, games.house_rules(), games.now()).map(json_response);
  });
}

}  // namespace crownhead::server
