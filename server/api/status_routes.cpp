#include "server/api/status_routes.hpp"

#include <optional>

#include "server/runtime/address_list.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {

void add_status_routes(Router& router, const Settings& settings, const ProcessStatus& status) {
  router.add("GET", "/healthz", Access::outsider, [status](Call&) -> Task<HttpResponse> {
    co_await status.trouble();
    co_return json_response(R"({"status":"ok"})");
  });
  const auto readers = settings.metrics_addresses.empty()
                           ? std::nullopt
                           : std::optional{AddressList{settings.metrics_addresses}};
  router.add("GET", "/metrics", Access::outsider, [status, readers](Call& call) -> Task<HttpResponse> {
    if (readers && !readers->contains(call.caller.address)) co_return not_allowed("access.metrics"_key);
    status.measure();
    metrics::set(metrics::Level::healthy, status.trouble() ? 0 : 1);
    co_return HttpResponse{.content_type = "text/plain; version=0.0.4; charset=utf-8",
                           .body = metrics::text()};
  });
}

void add_socket_route(Router& router) {
  router.add("GET", "/ws", Access::outsider, [](Call&) {
    return ready<HttpResponse>(bad_request("http.needs_socket"_key).with_status(426));
  });
}

}  // namespace crownhead::server
