#include "server/features/people/people.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "db/account_name.hpp"
#include "db/members.hpp"
#include "server/api/documents.hpp"
#include "server/live/room_messages.hpp"
#include "server/live/whereabouts.hpp"

namespace crownhead::server {
namespace {

constexpr int most_found = 20;

/// While anybody can register, an account alone is not enough.
bool sees_the_club(db::Connection& connection, const Caller& by, bool registration) {
  return by.player && by.player->kind != db::PlayerKind::guest &&
         (!registration || db::is_in_the_club(connection, by.player->id));
}

/// Erases the details that the asker may not see.
db::Member as_seen(db::Member member, const Caller& by, bool in_club) {
  if (!in_club && !(by.player && by.player->id == member.player.id))
    member.details = {member.show_full_name ? member.details.full_name : std::nullopt};
  return member;
}

/// It leaves the object open.
JsonWriter& begin_person(JsonWriter& out, const db::Member& member, const Online& online) {
  write_player(out.begin_object().key("player"), member.player);
  if (member.details.full_name) out.field("full_name", member.details.full_name);
  return out.field("online", online.player(member.player.id).has_value());
}

}  // namespace

People::People(Api& api, const Settings& settings, Database& database, SlowWork& slow_work,
               const Online& online, Identities& identities, Lobby& lobby, Challenges& challenges)
    : settings_(settings),
      database_(database),
      slow_work_(slow_work),
      online_(online),
      identities_(identities),
      lobby_(lobby),
      challenges_(challenges) {
  Router& routes = api.routes;
  const auto tie = [this](db::Tie kind, bool on) {
    return [=, this](Call& call) {
      return set_tie(call.caller, call.path("player"), kind, on).map(empty_response);
    };
  };
  routes.add("GET", "/api/v1/players", Access::viewer, [this](Call& call) {
    return search(call.caller, call.request.parameter("name").value_or("")).map(json_response);
  });
  routes.add("GET", "/api/v1/players/{id}/relation", Access::viewer,
             [this](Call& call) { return relation(call.caller, call.path("id")).map(json_response); });
  routes.add("GET", "/api/v1/account/follows", Access::account,
             [this](Call& call) { return follows(call.caller).map(json_response); });
  routes.add("PUT", "/api/v1/account/follows/{player}", Access::account, tie(db::Tie::follow, true));
  routes.add("DELETE", "/api/v1/account/follows/{player}", Access::account, tie(db::Tie::follow, false));
  routes.add("GET", "/api/v1/account/blocks", Access::account,
             [this](Call& call) { return blocks(call.caller).map(json_response); });
  routes.add("PUT", "/api/v1/account/blocks/{player}", Access::account, tie(db::Tie::block, true));
  routes.add("DELETE", "/api/v1/account/blocks/{player}", Access::account, tie(db::Tie::block, false));
}

Task<std::string> People::search(Caller by, std::string name) {
  if (db::search_key(name).empty()) co_return bad_request("people.no_name"_key);
  const bool registration = settings_.registration;
  const auto found = co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    const bool in_club = sees_the_club(connection, by, registration);
    auto members =
        db::find_members(connection, {.name = name, .in_club = in_club, .with_banned = false}, most_found);
    for (db::Member& member : members) member = as_seen(member, by, in_club);
    return members;
  });
  co_return document([&](JsonWriter& out) {
    write_list(out, "players", found, [&](JsonWriter& entry, const db::Member& member) {
      begin_person(entry, member, online_).end_object();
    });
  });
}

Task<std::string> People::relation(Caller by, std::string who) {
  const db::Player player = co_await identities_.find(by, who);
  const bool registration = settings_.registration;
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    const db::Member member = as_seen(db::load_member(connection, player.id).value_or(db::Member{player}), by,
                                      sees_the_club(connection, by, registration));
    const auto tie = by.player ? db::tie_of(connection, by.player->id, player.id) : std::nullopt;
    return document([&](JsonWriter& out) {
      out.field("full_name", member.details.full_name)
          .field("federation_number", member.details.federation_number)
          .field("rating", member.details.rating);
      out.field("role", member.role)
          .field("following", tie == db::Tie::follow)
          .field("blocked", tie == db::Tie::block)
          .key("head_to_head");
      if (!by.player || by.player->id == player.id) return void(out.null());
      const db::Tally tally = db::head_to_head(connection, by.player->id, player.id);
      out.begin_object()
          .field("wins", tally.wins)
          .field("draws", tally.draws)
          .field("losses", tally.losses)
          .end_object();
    });
  });
}

Task<std::string> People::follows(Caller by) {
  const bool registration = settings_.registration;
  auto followed = co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    const bool in_club = sees_the_club(connection, by, registration);
    std::vector<db::Member> members;
    for (const db::Player& player : db::tied_to(connection, by.player->id, db::Tie::follow))
      members.push_back(
          as_seen(db::load_member(connection, player.id).value_or(db::Member{player}), by, in_club));
    return members;
  });
  std::ranges::sort(followed, {}, [this](const db::Member& member) {
    return std::pair{!online_.player(member.player.id), db::name_key(member.player.name)};
  });
  co_return document([&](JsonWriter& out) {
    write_list(out, "players", followed, [&](JsonWriter& entry, const db::Member& member) {
      const db::GameRecord* game = game_in_hand(online_, member.player.id);
      begin_person(entry, member, online_);
      if (game != nullptr && !game->is_private) entry.field("game", game->id);
      entry.end_object();
    });
  });
}

Task<std::string> People::blocks(Caller by) {
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    return document([&](JsonWriter& out) {
      write_list(out, "players", db::tied_to(connection, by.player->id, db::Tie::block), write_player);
    });
  });
}

Task<> People::set_tie(Caller by, std::string who, db::Tie tie, bool on) {
  const std::string& me = by.player->id;
  const db::Player other = co_await identities_.find(by, who);
  const bool blocks = tie == db::Tie::block;
  if (on && other.id == me) co_return not_allowed("people.self"_key);
  if (on && !blocks && other.kind == db::PlayerKind::guest) co_return not_allowed("people.follow_guest"_key);
  const int limit = settings_.limits.follows;
  const bool blocked = co_await database_.write([&](db::Connection& connection) -> Answer<bool> {
    if (!on) {
      db::cut_tie(connection, me, other.id, tie);
    } else if (db::tie_of(connection, me, other.id) != tie) {
      if (!blocks && db::are_kept_apart(connection, me, other.id))
        return not_allowed("people.follow_blocked"_key);
      if (settings_.is_at(limit, db::tied_to(connection, me, tie).size()))
        return over_limit(blocks ? "limit.blocks"_key : "limit.follows"_key, limit);
      db::add_player(connection, other);
      db::set_tie(connection, me, other.id, tie);
      if (blocks) db::cut_tie(connection, other.id, me, db::Tie::follow);
    }
    return db::tie_of(connection, me, other.id) == db::Tie::block;
  });
  lobby_.on_block(me, other.id, blocked);
  online_.tell_changed(me, "account");
  // The block stands even if this fails, and stops such a challenge from being accepted.
  if (blocked) static_cast<void>(co_await attempt(challenges_.end_between(me, other.id)));
  co_return Nothing{};
}

}  // namespace crownhead::server
