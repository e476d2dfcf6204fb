#include "server/features/moderation/reports.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/features/accounts/acts.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {
namespace {

constexpr int longest_reason = 1000;
constexpr int reports_a_page = 25;

void write_report(db::Connection& connection, JsonWriter& out, const db::Report& report) {
  out.begin_object().field("id", report.number).field("created_at", protocol::iso_time(report.created_at));
  out.field("status", report.open ? "open" : "closed")
      .field("reason", report.reason)
      .field("game", report.game);
  write_stored_player(out.key("reporter"), connection, report.reporter);
  write_stored_player(out.key("player"), connection, report.player);
  write_stored_player(out.key("closed_by"), connection, report.closed_by);
  write_list(out, "chat", db::chat_of_report(connection, *report.number),
             [&](JsonWriter& entry, const db::ReportLine& line) {
               write_stored_player(entry.begin_object().key("player"), connection, line.player);
               entry.field("text", line.text).field("reported", line.reported).end_object();
             });
  out.field("reports", report.player ? db::count_reports_about(connection, *report.player) : 0)
      .key("sanctions");
  report.player ? write_sanctions(out, db::standing_of(connection, *report.player)) : void(out.null());
  out.end_object();
}

std::optional<bool> is_open(std::string_view status) {
  return status == "open" || status == "closed" ? std::optional{status == "open"} : std::nullopt;
}

}  // namespace

void write_sanctions(JsonWriter& out, const db::Standing& standing) {
  out.begin_object().field("muted", standing.muted).field("muted_until", time_if_any(standing.muted_until));
  out.field("banned", standing.banned).field("banned_until", time_if_any(standing.banned_until)).end_object();
}

Reports::Reports(Api& api, const Settings& settings, const Loop& loop, Database& database,
                 SlowWork& slow_work, Online& online, LiveGames& games, Identities& identities)
    : gate_(api.gate),
      database_(database),
      slow_work_(slow_work),
      games_(games),
      identities_(identities),
      by_player_(loop, settings.rate(settings.limits.reports_an_hour, std::chrono::hours{1}),
                 "limit.reports"_key),
      by_address_(loop, settings.rate(settings.limits.reports_an_hour_per_address, std::chrono::hours{1}),
                  "limit.reports_address"_key) {
  api.routes.add("POST", "/api/v1/reports", Access::player, [this](Call& call) {
    protocol::Fields& in = call.body();
    return add(call.caller,
               {in.text("player"), in.need("reason").paragraphs("reason", longest_reason).value_or(""),
                in.text("game"), in.text("line")})
        .map(with_field("id", 201));
  });
  api.routes.add("GET", "/api/v1/reports", Access::moderator, [this](Call& call) {
    return list(call.caller, call.query("status", is_open, "query.status"_key),
                call.request.parameter("player"), call.cursor())
        .map(json_response);
  });
  api.routes.add("PUT", "/api/v1/reports/{id}", Access::moderator, [this](Call& call) {
    return set_open(call.caller, call.path_number("id"),
                    call.body().need("status").choice("status", {"open", "closed"}) == 0U)
        .map(empty_response);
  });
  api.requests.add("reports", Access::moderator, [this](const Caller& caller, protocol::Fields& in) {
    return follow(caller, in.flag("on").value_or(true)).map(plain_ok);
  });
  identities.on_deletion.emplace_back([this] { tell_count(std::nullopt).start(); });
  online.on_departure.emplace_back([this](Client& client) { followers_.erase(&client); });
  metrics::set(metrics::Level::reports, database.read_at_once(&db::count_open_reports));
}

Task<std::int64_t> Reports::add(Caller by, Complaint complaint) {
  if (complaint.reason.empty()) co_return bad_request("report.no_reason"_key);
  if (!complaint.player && !complaint.game) co_return bad_request("report.nothing"_key);
  std::vector<db::Player> named{*by.player};
  db::Report report{.reporter = by.player->id,
                    .reason = complaint.reason,
                    .game = complaint.game,
                    .created_at = unix_now()};
  std::vector<db::ReportLine> chat;
  if (complaint.game) {
    const LiveGame* game = co_await games_.look_up(*complaint.game, by.address);
    for (const auto& line : game->audience().chat_heard(game->room().side_of(by.player->id).has_value())) {
      chat.push_back({line.player.id, line.text});
      named.push_back(line.player);
    }
  }
  if (complaint.player) {
    // A guest who has chatted and left is known from the chat alone.
    if (std::ranges::find(named, *complaint.player, &db::Player::id) != named.end()) {
      report.player = complaint.player;
    } else {
      const db::Player player = co_await identities_.find(by, *complaint.player);
      report.player = named.emplace_back(player).id;
    }
  }
  if (report.player == by.player->id) co_return not_allowed("report.self"_key);
  for (db::ReportLine& line : chat)
    line.reported = line.player == report.player && line.text == complaint.line;
  if (complaint.line && std::ranges::none_of(chat, &db::ReportLine::reported))
    co_return not_found("report.no_line"_key);
  co_await by_player_.spend(by.player->id);
  co_await by_address_.spend(address_key(by.address));

  const std::int64_t number = co_await database_.write([&](db::Connection& connection) {
    for (const db::Player& player : named) db::add_player(connection, player);
    return db::add_report(connection, report, chat);
  });
  tell_count(report.player).start();
  co_return number;
}

Task<std::string> Reports::list(Caller by, std::optional<bool> open, std::optional<std::string> who,
                                std::optional<std::int64_t> cursor) {
  std::optional<db::Player> player;
  if (who) player = co_await identities_.find(by, *who);
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    auto reports = player ? db::list_reports_about(connection, player->id, open, cursor, reports_a_page + 1)
                          : db::list_reports(connection, open.value_or(true), cursor, reports_a_page + 1);
    const bool more = reports.size() > reports_a_page;
    if (more) reports.pop_back();
    const auto next = more ? std::optional{std::to_string(*reports.back().number)} : std::nullopt;
    // A moderator must not learn who has reported them. An admin may be the only one to read the queue.
    if (by.role != db::Role::admin)
      std::erase_if(reports, [&](const db::Report& report) {
        return std::ranges::count(db::subjects_of(connection, report), by.player->id) > 0;
      });
    return document([&](JsonWriter& out) {
      write_list(out, "reports", reports, std::bind_front(write_report, std::ref(connection)));
      out.field("next", next);
    });
  });
}

Task<> Reports::set_open(Caller by, std::int64_t number, bool open) {
  std::optional<std::string> about;
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    const auto report = db::load_report(connection, number);
    if (!report) return not_found("report.not_found"_key);
    about = report->player;
    if (report->open == open) return std::nullopt;
    // So a moderator cannot close a report about themself.
    for (const std::string& subject : db::subjects_of(connection, *report)) {
      if (auto refusal = may_touch(connection, by, subject)) return refusal;
    }
    record(connection, by,
           {.action = open ? "reopen_report" : "close_report",
            .player = report->player,
            .game = report->game,
            .detail = std::to_string(number)});
    db::set_report_open(connection, number, open, open ? std::nullopt : std::optional{by.player->id});
    return std::nullopt;
  });
  tell_count(about).start();
  co_return Nothing{};
}

Task<> Reports::follow(Caller by, bool on) {
  Client* client = co_await by.socket.need();
  on ? void(followers_.insert(client)) : void(followers_.erase(client));
  client->on_following("reports", on ? Following::directly : Following::no);
  if (on) co_await tell_count(std::nullopt, client);
  co_return Nothing{};
}

Task<> Reports::tell_count(std::optional<std::string> about, const Client* only) {
  std::map<std::string, int> about_staff;
  const int open = co_await database_.read([&](db::Connection& connection) {
    about_staff = db::count_open_reports_about_staff(connection);
    return db::count_open_reports(connection);
  });
  metrics::set(metrics::Level::reports, open);
  std::erase_if(followers_, [&](Client* client) {
    if (only && client != only) return false;
    if (gate_.judge(Access::moderator, {.player = client->player, .role = client->role})) {
      client->on_following("reports", Following::no);
      return true;
    }
    const bool sees_own = client->role == db::Role::admin;
    if (!sees_own && about == client->player->id) return false;
    const int shown = sees_own ? open : open - about_staff[client->player->id];
    client->send(share(protocol::begin_event("reports").field("open", shown).end_object().take()));
    return false;
  });
  co_return Nothing{};
}

}  // namespace crownhead::server
