#include "server/features/clubs/groups.hpp"

#include <chrono>
#include <optional>
#include <vector>

#include "server/features/accounts/acts.hpp"
#include "server/features/clubs/member_list.hpp"
#include "server/live/room_messages.hpp"
#include "server/live/whereabouts.hpp"
#include "server/runtime/secrets.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t code_length = 8;

struct Pupil {
  db::Member member;
  bool leader;
  bool in_care;
};

std::optional<Refusal> refuse_group_name(db::Connection& connection, const db::Group& group) {
  if (group.name.empty() || group.name.find_first_of(group_separators) != std::string::npos)
    return bad_request("group.bad_name"_key);
  const auto other = db::group_named(connection, group.name);
  if (other && other->id != group.id) return not_allowed("group.name_taken"_key).with_status(409);
  return std::nullopt;
}

}  // namespace

Groups::Groups(Api& api, const Settings& settings, const Loop& loop, Database& database, SlowWork& slow_work,
               const Online& online, Staff& staff)
    : settings_(settings),
      database_(database),
      slow_work_(slow_work),
      online_(online),
      staff_(staff),
      codes_(loop, settings.rate(settings.limits.group_codes_a_minute, std::chrono::minutes{1}),
             "limit.group_codes"_key) {
  add_routes(api.routes);
}

void Groups::add_routes(Router& routes) {
  routes.add("GET", "/api/v1/groups", Access::account,
             [this](Call& call) { return list(call.caller).map(json_response); });
  routes.add("POST", "/api/v1/groups", Access::organiser, [this](Call& call) {
    return add(call.caller, call.body().need("name").line("name", longest_group_name).value_or(""))
        .map(with_field("id", 201));
  });
  routes.add("GET", "/api/v1/groups/{id}", Access::account,
             [this](Call& call) { return show(call.caller, call.path("id")).map(json_response); });
  routes.add("PUT", "/api/v1/groups/{id}", Access::account, [this](Call& call) {
    return edit(call.caller, call.path("id"), call.body().line("name", longest_group_name),
                call.body().flag("code"))
        .map(json_response);
  });
  routes.add("DELETE", "/api/v1/groups/{id}", Access::admin,
             [this](Call& call) { return remove(call.caller, call.path("id")).map(empty_response); });
  // A leader could otherwise take any account into the group, and then reset its password.
  routes.add("PUT", "/api/v1/groups/{id}/members/{player}", Access::admin, [this](Call& call) {
    const db::Place place =
        call.body().flag("leader").value_or(false) ? db::Place::leader : db::Place::member;
    return set_place(call.caller, call.path("id"), call.path("player"), place).map(empty_response);
  });
  routes.add("DELETE", "/api/v1/groups/{id}/members/{player}", Access::account, [this](Call& call) {
    return set_place(call.caller, call.path("id"), call.path("player"), std::nullopt).map(empty_response);
  });
  routes.add("POST", "/api/v1/account/groups", Access::account, [this](Call& call) {
    return join(call.caller, call.body().needed_text("code"), call.body().flag("preview").value_or(false))
        .map(json_response);
  });
}

Task<std::string> Groups::list(Caller by) {
  const bool admin = by.role == db::Role::admin;
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    return document([&](JsonWriter& out) {
      write_list(out, "groups", admin ? db::all_groups(connection) : db::groups_of(connection, by.player->id),
                 [&](JsonWriter& entry, const db::Group& group) {
                   const auto place = db::place_in(connection, group.id, by.player->id);
                   entry.begin_object()
                       .field("id", group.id)
                       .field("name", group.name)
                       .field("size", db::size_of_group(connection, group.id));
                   entry.field("member", place.has_value())
                       .field("leads", admin || place == db::Place::leader)
                       .end_object();
                 });
    });
  });
}

Task<std::string> Groups::show(Caller by, std::string group) {
  std::vector<Pupil> pupils;
  const db::Group found = co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    auto led = led_group(connection, by, group);
    if (!led) return led;
    for (const std::string& id : db::members_of(connection, group))
      pupils.push_back({db::load_member(connection, id).value(),
                        db::place_in(connection, group, id) == db::Place::leader,
                        !refuse_out_of_care(connection, by, group, id)});
    return led;
  });
  co_return document([&](JsonWriter& out) {
    write_list(out.field("id", found.id).field("name", found.name).field("code", found.code), "members",
               pupils, [&](JsonWriter& entry, const Pupil& pupil) {
                 const db::Member& member = pupil.member;
                 const db::GameRecord* game =
                     pupil.in_care ? game_in_hand(online_, member.player.id) : nullptr;
                 write_player(entry.begin_object().key("player"), member.player);
                 entry.field("full_name", member.details.full_name)
                     .field("role", member.role)
                     .field("leader", pupil.leader)
                     .field("in_care", pupil.in_care);
                 entry.field("online", online_.player(member.player.id).has_value())
                     .field("game", game != nullptr ? std::optional{game->id} : std::nullopt)
                     .end_object();
               });
  });
}

Task<std::string> Groups::add(Caller by, std::string name) {
  const db::Group group{random_id(), unicode::composed(name)};
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    if (auto refusal = refuse_group_name(connection, group)) return refusal;
    if (settings_.is_at(settings_.limits.groups, db::count_groups(connection)))
      return over_limit("limit.groups"_key, settings_.limits.groups);
    record(connection, by, {.action = "add_group", .group_name = group.name});
    db::save_group(connection, group);
    if (by.role != db::Role::admin) db::set_place(connection, group.id, by.player->id, db::Place::leader);
    return std::nullopt;
  });
  online_.tell_changed(by.player->id, "account");
  co_return group.id;
}

Task<std::string> Groups::edit(Caller by, std::string group, std::optional<std::string> name,
                               std::optional<bool> code) {
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    auto led = led_group(connection, by, group);
    if (!led) return led.error();
    // A list of members finds its groups by name, so a new name could hand a leader other people's pupils.
    if (name && by.role != db::Role::admin && by.role != db::Role::organiser)
      return not_allowed("group.rename"_key);
    if (name) led->name = unicode::composed(*name);
    if (code) led->code = *code ? std::optional{random_code(code_length)} : std::nullopt;
    if (auto refusal = refuse_group_name(connection, *led)) return refusal;
    record(connection, by,
           {.action = "edit_group",
            .group_name = led->name,
            .detail = name && code ? "name, code"
                      : name       ? "name"
                      : code       ? "code"
                                   : ""});
    db::save_group(connection, *led);
    return std::nullopt;
  });
  co_return co_await show(by, group);
}

Task<> Groups::remove(Caller by, std::string group) {
  const auto members =
      co_await database_.write([&](db::Connection& connection) -> Answer<std::vector<std::string>> {
        const auto led = led_group(connection, by, group);
        if (!led) return led.error();
        record(connection, by, {.action = "delete_group", .group_name = led->name});
        auto ids = db::members_of(connection, group);
        db::delete_group(connection, group);
        return ids;
      });
  for (const std::string& id : members) online_.tell_changed(id, "account");
  co_return Nothing{};
}

Task<> Groups::set_place(Caller by, std::string group, std::string who, std::optional<db::Place> place) {
  const db::Player account = co_await staff_.find_account(by, who);
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    // Anybody may leave.
    if (place || account.id != by.player->id) {
      const auto led = led_group(connection, by, group);
      if (!led) return led.error();
      if (auto refusal = place ? std::nullopt : refuse_out_of_care(connection, by, group, account.id))
        return refusal;
      record(connection, by,
             {.action = place ? "add_to_group" : "remove_from_group",
              .player = account.id,
              .group_name = led->name,
              .detail = place == db::Place::leader ? "leader" : ""});
    }
    db::set_place(connection, group, account.id, place);
    return std::nullopt;
  });
  online_.tell_changed(account.id, "account");
  co_return Nothing{};
}

Task<std::string> Groups::join(Caller by, std::string code, bool preview) {
  const std::string& player = by.player->id;
  co_await codes_.spend(player);
  const auto enter = [&](db::Connection& connection) -> Answer<std::string> {
    const auto group = db::group_with_code(connection, plain_code(code));
    if (!group) return not_found("group.wrong_code"_key);
    if (!preview && !db::place_in(connection, group->id, player))
      db::set_place(connection, group->id, player, db::Place::member);
    auto leaders = db::members_of(connection, group->id);
    std::erase_if(leaders, [&](const std::string& id) {
      return db::place_in(connection, group->id, id) != db::Place::leader;
    });
    return document([&](JsonWriter& out) {
      write_list(
          out.field("id", group->id).field("name", group->name), "leaders", leaders,
          [&](JsonWriter& entry, const std::string& id) { write_stored_player(entry, connection, id); });
    });
  };
  if (preview) co_return co_await database_.read(enter);
  std::string joined = co_await database_.write(enter);
  online_.tell_changed(player, "account");
  co_return std::move(joined);
}

}  // namespace crownhead::server
