#include "server/features/clubs/members.hpp"

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/features/accounts/accounts.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/features/clubs/member_list.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

using protocol::Fields;

constexpr int members_a_page = 100;

struct ShownMember {
  db::Member member;
  std::vector<std::pair<db::Group, bool>> groups_led;
};

ShownMember with_groups(db::Connection& connection, db::Member member) {
  ShownMember shown{std::move(member)};
  const std::string& id = shown.member.player.id;
  for (const db::Group& group : db::groups_of(connection, id))
    shown.groups_led.emplace_back(group, db::place_in(connection, group.id, id) == db::Place::leader);
  return shown;
}

void write_member(const Online& online, JsonWriter& out, const ShownMember& shown) {
  const db::Member& member = shown.member;
  write_player(out.begin_object().key("player"), member.player);
  out.field("role", member.role)
      .field("full_name", member.details.full_name)
      .field("federation_number", member.details.federation_number);
  out.field("rating", member.details.rating)
      .field("show_full_name", member.show_full_name)
      .field("enrolled", member.enrolled);
  write_list(out, "groups", shown.groups_led, [](JsonWriter& entry, const auto& group) {
    entry.begin_object()
        .field("id", group.first.id)
        .field("name", group.first.name)
        .field("leader", group.second)
        .end_object();
  });
  out.field("online", online.player(member.player.id).has_value()).end_object();
}

Answer<db::Member> member_named(db::Connection& connection, const std::string& who) {
  const auto player = db::find_player(connection, who);
  auto member = player ? db::load_member(connection, player->id) : std::nullopt;
  if (!member) return no_such_player(who);
  return *member;
}

db::MemberDetails read_details(Fields& in) {
  const auto unless_empty = [](std::optional<std::string> text) {
    return text == "" ? std::nullopt : std::move(text);
  };
  return {unless_empty(in.line("full_name", longest_full_name)),
          unless_empty(in.line("federation_number", longest_federation_number)),
          in.integer("rating", 0, highest_outside_rating)};
}

db::Role read_role(Fields& in) {
  return static_cast<db::Role>(in.choice("role", {"member", "moderator", "organiser", "admin"}).value_or(0));
}

}  // namespace

Members::Members(Api& api, Database& database, SlowWork& slow_work, const Online& online, Staff& staff)
    : database_(database), slow_work_(slow_work), online_(online), staff_(staff) {
  add_routes(api.routes);
}

void Members::add_routes(Router& routes) {
  routes.add("GET", "/api/v1/members", Access::admin, [this](Call& call) {
    const db::MemberQuery query{.name = call.request.parameter("name").value_or(""),
                                .group = call.request.parameter("group"),
                                .role = call.query("role", role_named, "query.role"_key)};
    return list(call.caller, query, call.cursor().value_or(0)).map(json_response);
  });
  routes.add("POST", "/api/v1/members", Access::admin, [this](Call& call) {
    Fields& in = call.body();
    const db::Member wanted{
        {.name = read_name(in),
         .kind = in.flag("bot").value_or(false) ? db::PlayerKind::bot : db::PlayerKind::account},
        read_role(in),
        read_details(in)};
    return add(call.caller, wanted).map([](std::string json) {
      return HttpResponse{.status = 201, .body = std::move(json)};
    });
  });
  routes.add("GET", "/api/v1/members.csv", Access::admin, [this](Call& call) {
    return as_csv(call.caller).map(std::bind_front(download, "text/csv; charset=utf-8", "members.csv"));
  });
  routes.add("GET", "/api/v1/members/{id}", Access::admin,
             [this](Call& call) { return show(call.path("id")).map(json_response); });
  routes.add("PUT", "/api/v1/members/{id}", Access::admin, [this](Call& call) {
    return edit(call.caller, call.path("id"), read_details(call.body())).map(json_response);
  });
  routes.add("DELETE", "/api/v1/members/{id}", Access::admin, [this](Call& call) {
    return staff_.delete_account(call.caller, call.path("id")).map(empty_response);
  });
  routes.add("PUT", "/api/v1/members/{id}/role", Access::admin, [this](Call& call) {
    return staff_.set_role(call.caller, call.path("id"), read_role(call.body().need("role")))
        .map([](const auto&) { return empty_response({}); });
  });
  routes.add("POST", "/api/v1/members/{id}/password", Access::admin, [this](Call& call) {
    return staff_.reset_password(call.caller, call.path("id")).map(with_field("password"));
  });
  routes.add("GET", "/api/v1/account", Access::account,
             [this](Call& call) { return show(call.caller.player->id).map(json_response); });
  routes.add("PUT", "/api/v1/account", Access::account, [this](Call& call) {
    return edit_own(call.caller, read_details(call.body()), call.body().flag("show_full_name"))
        .map(json_response);
  });
}

Task<std::string> Members::list(Caller by, db::MemberQuery query, std::int64_t skipped) {
  std::vector<ShownMember> page;
  const int total = co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    for (db::Member& member : db::find_members(connection, query, members_a_page, skipped))
      page.push_back(with_groups(connection, std::move(member)));
    return db::count_members(connection, query);
  });
  co_return document([&](JsonWriter& out) {
    write_list(out, "members", page, std::bind_front(write_member, std::cref(online_)));
    out.field("total", total)
        .field("next", skipped < total - members_a_page
                           ? std::optional{std::to_string(skipped + members_a_page)}
                           : std::nullopt);
  });
}

Task<std::string> Members::as_csv(Caller by) {
  co_await database_.write(
      [&](db::Connection& connection) { record(connection, by, {.action = "export_members"}); });
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    std::vector<MemberRow> rows;
    for (const db::Member& member : db::find_members(connection, {}, std::numeric_limits<int>::max())) {
      MemberRow& row = rows.emplace_back(MemberRow{.name = member.player.name, .details = member.details});
      for (const db::Group& group : db::groups_of(connection, member.player.id))
        row.groups.push_back(group.name);
    }
    return write_member_list(rows);
  });
}

Task<std::string> Members::show(std::string who) {
  const ShownMember shown = co_await database_.read([&](db::Connection& connection) -> Answer<ShownMember> {
    const auto member = member_named(connection, who);
    if (!member) return member.error();
    return with_groups(connection, *member);
  });
  JsonWriter out;
  write_member(online_, out, shown);
  co_return out.take();
}

Task<std::string> Members::add(Caller by, db::Member wanted) {
  const auto made = co_await staff_.make_passwords(1);
  wanted.player = co_await staff_.add_account(by, wanted, made.front().hash);
  wanted.enrolled = true;
  co_return document([&](JsonWriter& out) {
    write_member(online_, out.field("password", made.front().text).key("member"), {wanted});
  });
}

Task<std::string> Members::edit(Caller by, std::string who, db::MemberDetails details) {
  const std::string id = co_await database_.write([&](db::Connection& connection) -> Answer<std::string> {
    auto member = member_named(connection, who);
    if (!member) return member.error();
    record(connection, by, {.action = "edit_member", .player = member->player.id});
    member->details = details;
    member->enrolled = true;
    db::save_member(connection, *member);
    return member->player.id;
  });
  online_.tell_changed(id, "account");
  co_return co_await show(id);
}

Task<std::string> Members::edit_own(Caller by, db::MemberDetails details,
                                    std::optional<bool> show_full_name) {
  const std::string& id = by.player->id;
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    auto member = member_named(connection, id);
    if (!member) return member.error();
    if (!member->enrolled) member->details = details;
    member->show_full_name = show_full_name.value_or(member->show_full_name);
    db::save_member(connection, *member);
    return std::nullopt;
  });
  online_.tell_changed(id, "account");
  co_return co_await show(id);
}

}  // namespace crownhead::server
