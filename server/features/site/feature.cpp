#include "server/features/site/feature.hpp"

#include <algorithm>
#include <array>

#include "protocol/json_writer.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"

namespace crownhead::server {
namespace {

HttpResponse describe_site(const Settings& settings) {
  protocol::JsonWriter out;
  out.begin_object();
  out.field("public_url", settings.public_url.empty() ? std::nullopt : std::optional{settings.public_url});
  out.field("registration", settings.registration).field("members_only", settings.members_only);
  out.field("private_games", settings.private_games).field("uploads", settings.uploads);
  out.field("guest_game_days", settings.guest_game_days);
  return json_response(out.end_object().take());
}

bool is_open_to_all(const Route& route) {
  constexpr auto ways_in = std::to_array<std::string_view>(
      {"GET /api/v1/site", "GET /api/v1/variants", "POST /api/v1/accounts", "POST /api/v1/sessions"});
  return !route.pattern.starts_with("/api/") ||
         std::find(ways_in.begin(), ways_in.end(), route.method + " " + route.pattern) != ways_in.end();
}

void keep_to_members(Route& route, Core& core) {
  route.handle = [&core, handle = std::move(route.handle)](const HttpRequest& request,
                                                           const Respond& respond) {
    with_viewer(core, request, respond,
                [&handle, &request, respond](const std::optional<db::Player>& viewer) {
                  if (viewer && viewer->kind != db::PlayerKind::guest) return handle(request, respond);
                  respond(error_response(members_only_refusal()));
                });
  };
}

}  // namespace

void add_site_routes(Router& router, Core& core) {
  router.add({"GET", "/api/v1/site", [&core](const HttpRequest&, const Respond& respond) {
                respond(describe_site(core.settings));
              }});
  for (Route& route : router.routes()) {
    if (core.settings.members_only && !is_open_to_all(route)) keep_to_members(route, core);
  }
}

}  // namespace crownhead::server
