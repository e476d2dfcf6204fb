// /healthz and /metrics, which a process of any role serves.
#include "server/api/routes.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

void add_status_routes(Router& router, const Settings& settings, const ProcessStatus& status) {
  router.add({"GET", "/healthz", [status](const HttpRequest&, const Respond& respond) {
                const auto trouble = status.trouble();
                respond(trouble ? error_response(*trouble) : json_response(R"({"status":"ok"})"));
              }});

  const auto readers = settings.metrics_addresses.empty()
                           ? std::nullopt
                           : std::optional{AddressList{settings.metrics_addresses}};
  router.add(
      {"GET", "/metrics", [status, readers](const HttpRequest& request, const Respond& respond) {
         if (readers && !readers->contains(request.address)) {
           return respond(error_response(
               {protocol::Code::not_allowed, "Only the addresses in metrics_addresses may read this."}));
         }
         status.measure();
         metrics::set(metrics::Level::healthy, status.trouble() ? 0 : 1);
         respond({.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = metrics::text()});
       }});
}

}  // namespace crownhead::server
