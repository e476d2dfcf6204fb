#include "server/api/routes.hpp"

#include "server/app/core.hpp"
#include "server/features/site/feature.hpp"

namespace crownhead::server {

void add_socket_route(Router& router) {
  router.add({"GET", "/ws", [](const HttpRequest&, const Respond& respond) {
                respond(
                    error_response({protocol::Code::bad_request, "Open this address as a WebSocket."}, 426));
              }});
}

Router api_routes(Core& core) {
  Router router;
  add_socket_route(router);
  add_account_routes(router, core);
  add_analysis_routes(router, core);
  add_archive_routes(router, core);
  add_game_routes(router, core);
  add_handover_routes(router, core);
  add_own_games_route(router, core);
  add_rating_routes(router, core);
  add_turn_routes(router, core);
  add_upload_routes(router, core);
  add_site_routes(router, core);
  return router;
}

void with_viewer(Core& core, const HttpRequest& request, const Respond& respond,
                 const std::function<void(const std::optional<db::Player>&)>& then) {
  if (!request.token) return then(std::nullopt);
  core.identities.resolve(*request.token, [respond, then](const protocol::Answer<Identity>& identity) {
    identity ? then(identity->player) : respond(error_response(identity.error()));
  });
}

protocol::Answer<std::optional<rules::Variant>> variant_parameter(const HttpRequest& request) {
  const auto id = request.parameter("variant");
  const auto variant = id ? rules::find_variant(*id) : std::nullopt;
  if (id && !variant)
    return protocol::Refusal{protocol::Code::bad_request, rules::unknown_variant_message(*id)};
  return variant;
}

}  // namespace crownhead::server
