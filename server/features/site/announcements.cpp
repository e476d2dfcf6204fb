#include "server/features/site/announcements.hpp"

#include <string>

#include "server/features/accounts/acts.hpp"
#include "server/features/site/look_and_switches.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

constexpr int longest_announcement = 500;
constexpr int most_announcements = 20;

void write_announcement(JsonWriter& out, const db::Announcement& announcement) {
  out.begin_object()
      .field("id", announcement.number)
      .field("created_at", protocol::iso_time(announcement.created_at))
      .field("text", announcement.text)
      .end_object();
}

}  // namespace

Announcements::Announcements(Api& api, Database& database, const Online& online)
    : database_(database), online_(online), all_(database.read_at_once(&db::load_announcements)) {
  api.routes.add("GET", "/api/v1/announcements", Access::anyone, [this](Call&) {
    return ready<HttpResponse>(json_response(
        document([this](JsonWriter& out) { write_list(out, "announcements", all_, write_announcement); })));
  });
  api.routes.add("POST", "/api/v1/announcements", Access::admin, [this](Call& call) {
    return add(call.caller, call.body().need("text").paragraphs("text", longest_announcement).value_or(""))
        .map(with_field("id", 201));
  });
  api.routes.add("DELETE", "/api/v1/announcements/{id}", Access::admin, [this](Call& call) {
    return remove(call.caller, call.path_number("id")).map(empty_response);
  });
}

Task<std::int64_t> Announcements::add(Caller by, std::string text) {
  if (text.empty()) co_return bad_request("announcement.empty"_key);
  all_ = co_await database_.write([&](db::Connection& connection) -> Answer<std::vector<db::Announcement>> {
    if (db::load_announcements(connection).size() >= most_announcements)
      return over_limit("limit.announcements"_key, most_announcements);
    record(connection, by, {.action = "announce", .detail = text});
    db::add_announcement(connection, {text, unix_now()});
    return db::load_announcements(connection);
  });
  tell_site_changed(online_);
  co_return *all_.front().number;
}

Task<> Announcements::remove(Caller by, std::int64_t number) {
  all_ = co_await database_.write([&](db::Connection& connection) -> Answer<std::vector<db::Announcement>> {
    if (!db::delete_announcement(connection, number)) return not_found("announcement.not_found"_key);
    record(connection, by, {.action = "remove_announcement", .detail = std::to_string(number)});
    return db::load_announcements(connection);
  });
  tell_site_changed(online_);
  co_return Nothing{};
}

}  // namespace crownhead::server
