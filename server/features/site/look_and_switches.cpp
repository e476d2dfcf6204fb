#include "server/features/site/look_and_switches.hpp"

#include <array>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "server/features/accounts/acts.hpp"
#include "server/features/site/variant_choice.hpp"
#include "server/runtime/offered_variants.hpp"

namespace crownhead::server {
namespace {

constexpr int longest_site_name = 60;
constexpr int longest_welcome = 2000;
constexpr int close_members_only = 4004;
constexpr std::array switches{"registration", "members_only", "private_games", "chat", "uploads", "variants"};

const char* as_text(bool flag) { return flag ? "true" : "false"; }

/// By its first bytes. An SVG could carry a script, so it is none of these.
std::optional<std::string> picture_type(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return "image/png";
  if (bytes.starts_with("\xff\xd8\xff")) return "image/jpeg";
  if (bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") return "image/webp";
  return std::nullopt;
}

db::SiteValues read_site_values(protocol::Fields& in) {
  db::SiteValues values;
  if (const auto school = in.flag("school"))
    values = {
        {"members_only", as_text(*school)}, {"private_games", as_text(*school)}, {"chat", as_text(!*school)}};
  for (const char* name : {"registration", "members_only", "private_games", "chat"}) {
    if (const auto flag = in.flag(name)) values[name] = as_text(*flag);
  }
  if (in.choice("uploads", {"anyone", "accounts", "nobody"}))
    values["uploads"] = in.text("uploads").value_or("");
  if (const auto choice = read_choice_of_variants(in)) values["variants"] = *choice;
  if (const auto name = in.line("name", longest_site_name)) values["name"] = *name;
  if (const auto welcome = in.paragraphs("welcome", longest_welcome)) values["welcome"] = *welcome;
  return values;
}

}  // namespace

void tell_site_changed(const Online& online) {
  for (const auto& [player, clients] : online.listeners.all()) online.tell_changed(player, "site");
}

LookAndSwitches::LookAndSwitches(Api& api, Settings& settings, Database& database, const Online& online)
    : settings_(settings),
      database_(database),
      online_(online),
      flags_{{"registration", &settings.registration},
             {"members_only", &settings.members_only},
             {"private_games", &settings.private_games},
             {"chat", &settings.chat}},
      texts_{{"uploads", &settings.uploads}, {"name", &name_}, {"welcome", &welcome_}, {"logo", &logo_}} {
  apply(database.read_at_once(&db::load_site_values));
  add_routes(api.routes);
}

void LookAndSwitches::add_routes(Router& routes) {
  routes.add("GET", "/api/v1/site", Access::outsider,
             [this](Call&) { return ready<HttpResponse>(for_visitors()); });
  routes.add("GET", "/api/v1/site/settings", Access::admin,
             [this](Call&) { return ready<HttpResponse>(for_admins()); });
  routes.add("PUT", "/api/v1/site/settings", Access::admin, [this](Call& call) {
    return change(call.caller, read_site_values(call.body())).map([this](Nothing) { return for_admins(); });
  });
  routes.add("GET", "/api/v1/site/logo", Access::outsider, [this](Call& call) {
    const auto type = picture_type(logo_);
    if (!type) return ready<HttpResponse>(not_found("site.no_logo"_key));
    const bool versioned = call.request.parameter("v") == logo_version_;
    return ready<HttpResponse>(HttpResponse{
        .content_type = *type,
        .body = logo_,
        .headers = {{"Cache-Control", versioned ? "public, max-age=31536000, immutable" : "no-cache"}}});
  });
  Route& upload = routes.add("PUT", "/api/v1/site/logo", Access::admin, [this](Call& call) {
    return set_logo(call.caller, call.request.body).map(empty_response);
  });
  upload.most_body_bytes = most_logo_bytes;
  routes.add("DELETE", "/api/v1/site/logo", Access::admin,
             [this](Call& call) { return set_logo(call.caller, std::nullopt).map(empty_response); });
}

void LookAndSwitches::apply(const db::SiteValues& values) {
  for (const auto& [name, value] : values) {
    if (is_fixed(name)) continue;
    if (flags_.contains(name)) *flags_.at(name) = value == "true";
    if (texts_.contains(name)) *texts_.at(name) = value;
    if (name == "variants") settings_.variants = ids_in_choice(value);
  }
  logo_version_ = fmt::format("{:x}", std::hash<std::string>{}(logo_));
}

std::string LookAndSwitches::value_of(const std::string& name) const {
  if (name == "variants") return choice_of_variants(offered_ids(settings_));
  return flags_.contains(name) ? as_text(*flags_.at(name)) : *texts_.at(name);
}

Task<> LookAndSwitches::change(Caller by, db::SiteValues wanted) {
  std::erase_if(wanted, [this](const auto& entry) { return entry.second == value_of(entry.first); });
  if (wanted.empty()) co_return Nothing{};
  std::string changes;
  for (const auto& entry : wanted) {
    const std::string& name = entry.first;
    if (is_fixed(name)) co_return not_allowed("site.fixed"_key, {{"setting", name}}).with_status(409);
    changes += (changes.empty() ? "" : ", ") +
               (name == "name" || name == "welcome" ? name : name + "=" + entry.second);
  }
  co_await database_.write([&](db::Connection& connection) {
    record(connection, by, {.action = "change_site", .detail = changes});
    db::save_site_values(connection, wanted);
  });
  apply(wanted);
  tell_site_changed(online_);
  for (const auto& entry : online_.all()) {
    for (Client* client : entry.second) {
      if (settings_.members_only && client->player->kind == db::PlayerKind::guest)
        client->close(close_members_only, members_only_refusal().message);
    }
  }
  co_return Nothing{};
}

Task<> LookAndSwitches::set_logo(Caller by, std::optional<std::string> bytes) {
  if (bytes && !picture_type(*bytes)) co_return bad_request("site.bad_logo"_key);
  const db::SiteValues values{{"logo", bytes.value_or("")}};
  co_await database_.write([&](db::Connection& connection) {
    record(connection, by, {.action = "change_logo", .detail = bytes ? "" : "removed"});
    db::save_site_values(connection, values);
  });
  apply(values);
  tell_site_changed(online_);
  co_return Nothing{};
}

void LookAndSwitches::write_shared_fields(JsonWriter& out) const {
  for (const auto& [name, flag] : flags_) out.field(name, *flag);
  out.field("uploads", settings_.uploads).field("name", name_).field("welcome", welcome_);
  write_texts(out, "variants", offered_ids(settings_));
}

HttpResponse LookAndSwitches::for_visitors() const {
  return json_response(document([this](JsonWriter& out) {
    write_shared_fields(out);
    out.field("public_url",
              settings_.public_url.empty() ? std::nullopt : std::optional{settings_.public_url});
    out.field("guest_game_days", settings_.guest_game_days);
    out.field("logo", logo_.empty() ? std::nullopt : std::optional{"/api/v1/site/logo?v=" + logo_version_});
  }));
}

HttpResponse LookAndSwitches::for_admins() const {
  return json_response(document([this](JsonWriter& out) {
    write_shared_fields(out);
    out.field("school", settings_.members_only && settings_.private_games && !settings_.chat);
    write_list(out, "fixed", switches, [this](JsonWriter& list, const char* name) {
      if (is_fixed(name)) list.value(name);
    });
  }));
}

}  // namespace crownhead::server
