#include "server/features/site/feature.hpp"

#include <optional>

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

}  // namespace

SiteFeature::SiteFeature(Api& api, const Settings& settings) {
  api.routes.add("GET", "/api/v1/site", Access::outsider,
                 [&settings](Call&) { return ready<HttpResponse>(describe_site(settings)); });
}

}  // namespace crownhead::server
