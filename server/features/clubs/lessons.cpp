#include "server/features/clubs/lessons.hpp"

#include <optional>
#include <span>

#include "db/challenges.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/features/archive/search.hpp"
#include "server/live/room_messages.hpp"
#include "server/live/whereabouts.hpp"
#include "server/runtime/offered_variants.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t most_pairs = 200;

protocol::Create read_seating(protocol::Fields& in, const Limits& limits) {
  return {.terms = read_terms(in, limits), .is_private = in.flag("private")};
}

std::optional<std::vector<Lessons::Pair>> read_pairs(protocol::Fields& in) {
  auto given = in.objects("pairs");
  if (!given) return std::nullopt;
  if (given->size() > most_pairs) in.refuse("group.many_pairs"_key, {{"limit", std::int64_t{most_pairs}}});
  std::vector<Lessons::Pair> pairs;
  for (protocol::Fields& pair : *given)
    pairs.emplace_back(pair.needed_text("white"), pair.needed_text("black"));
  return pairs;
}

}  // namespace

Lessons::Lessons(Api& api, const Settings& settings, Database& database, SlowWork& slow_work,
                 const Online& online, Staff& staff, GameRequests& games)
    : settings_(settings),
      database_(database),
      slow_work_(slow_work),
      online_(online),
      staff_(staff),
      games_(games) {
  Router& routes = api.routes;
  routes.add("POST", "/api/v1/groups/{id}/members/{player}/password", Access::account, [this](Call& call) {
    return reset_password(call.caller, call.path("id"), call.path("player")).map(with_field("password"));
  });
  routes.add("GET", "/api/v1/groups/{id}/members/{player}/games", Access::account, [this](Call& call) {
    return games_of(call.caller, call.path("id"), call.path("player"), call.cursor()).map(json_response);
  });
  routes.add("POST", "/api/v1/groups/{id}/games", Access::account, [this](Call& call) {
    const protocol::Create terms = read_seating(call.body(), settings_.limits);
    return seat(call.caller, call.path("id"), terms, read_pairs(call.body())).map(json_response);
  });
  routes.add("POST", "/api/v1/seatings", Access::organiser, [this](Call& call) {
    const protocol::Create terms = read_seating(call.body(), settings_.limits);
    return games_.seat(call.caller, call.body().needed_text("white"), call.body().needed_text("black"), terms)
        .map(with_field("game", 201));
  });
}

Task<db::Player> Lessons::find_in_care(const Caller& by, const std::string& group, const std::string& who) {
  co_await database_.read([&](db::Connection& connection) { return led_group(connection, by, group); });
  const db::Player account = co_await staff_.find_account(by, who);
  co_await database_.read(
      [&](db::Connection& connection) { return refuse_out_of_care(connection, by, group, account.id); });
  co_return account;
}

Task<std::string> Lessons::reset_password(Caller by, std::string group, std::string who) {
  const db::Player account = co_await find_in_care(by, group, who);
  co_return co_await staff_.reset_password(by, account.id, [&](db::Connection& connection) {
    return refuse_out_of_care(connection, by, group, account.id);
  });
}

Task<std::string> Lessons::games_of(Caller by, std::string group, std::string who,
                                    std::optional<std::int64_t> cursor) {
  const db::Player account = co_await find_in_care(by, group, who);
  const db::ArchiveQuery query{
      .player = account.id, .source = db::Source::played, .viewer = account.id, .cursor = cursor};
  co_return co_await search_games(slow_work_, by, query);
}

Task<std::vector<db::Player>> Lessons::find_free(const Caller& by, const std::string& group) {
  auto players = co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    std::vector<db::Player> found;
    for (const std::string& id : db::members_of(connection, group)) {
      if (id != by.player->id && !refuse_out_of_care(connection, by, group, id) &&
          db::place_in(connection, group, id) == db::Place::member && !db::is_on_the_clock(connection, id))
        found.push_back(db::player_or_deleted(connection, id));
    }
    return found;
  });
  std::erase_if(players, [this](const db::Player& player) {
    return !online_.player(player.id) || game_in_hand(online_, player.id) != nullptr;
  });
  for (std::size_t left = players.size(); left > 1; --left)
    std::swap(players[left - 1], players[random_below(static_cast<std::uint32_t>(left))]);
  co_return players;
}

Task<std::string> Lessons::seat(Caller by, std::string group, protocol::Create terms,
                                std::optional<std::vector<Pair>> pairs) {
  co_await database_.read([&](db::Connection& connection) { return led_group(connection, by, group); });
  co_await refuse_unoffered(settings_, terms.terms.variant);
  if (!seating_.insert(group).second) co_return not_allowed("group.being_seated"_key).with_status(409);
  auto seated = co_await attempt(seat_all(by, group, terms, pairs));
  seating_.erase(group);
  co_return std::move(seated);
}

Task<std::string> Lessons::seat_all(const Caller& by, const std::string& group, const protocol::Create& terms,
                                    const std::optional<std::vector<Pair>>& pairs) {
  // Two to a game. All are checked before any game starts.
  std::vector<db::Player> players;
  if (!pairs) players = co_await find_free(by, group);
  for (const Pair& pair : pairs.value_or(std::vector<Pair>{})) {
    for (const std::string& who : {pair.first, pair.second}) {
      db::Player player = *by.player;
      if (who != player.id) player = co_await find_in_care(by, group, who);
      players.push_back(player);
    }
  }
  JsonWriter out;
  out.begin_object().key("games").begin_array();
  auto next = players.begin();
  for (; players.end() - next >= 2; next += 2) {
    const auto game = co_await attempt(games_.seat(by, next[0].id, next[1].id, terms));
    write_player(out.begin_object().key("white"), next[0]);
    write_player(out.key("black"), next[1]);
    out.field("game", game ? std::optional{*game} : std::nullopt)
        .key("error")
        .raw(game ? "null" : error_body(game.error()))
        .end_object();
  }
  write_list(out.end_array(), "unpaired", std::span{next, players.end()}, write_player);
  co_return out.end_object().take();
}

}  // namespace crownhead::server
