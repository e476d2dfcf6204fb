#include "server/api/http.hpp"

#include "protocol/events.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {

std::optional<std::string> HttpRequest::parameter(std::string_view name) const {
  const auto found = query.find(name);
  return found == query.end() || found->second.empty() ? std::nullopt : std::optional{found->second};
}

HttpResponse json_response(std::string json) { return {.body = std::move(json)}; }

HttpResponse download(const std::string& content_type, const std::string& name, std::string bytes) {
  return {.content_type = content_type,
          .body = std::move(bytes),
          .headers = {{"Content-Disposition", "attachment; filename=\"" + name + '"'}}};
}

HttpResponse empty_response(Nothing /*nothing*/) { return json_response("{}"); }

HttpResponse error_response(const Refusal& refusal) {
  metrics::count_refusal(refusal.code);
  HttpResponse response{.status = refusal.http_status, .body = error_body(refusal)};
  auto& headers = response.headers;
  if (response.status == 429 || response.status == 503) {
    const int usual = response.status == 429 ? 5 : 1;
    headers.emplace_back("Retry-After",
                         std::to_string(refusal.retry_in_seconds > 0 ? refusal.retry_in_seconds : usual));
  } else if (response.status == 401) {
    headers.emplace_back("WWW-Authenticate", R"(Bearer realm="crownhead")");
  } else if (response.status == 426) {
    headers.emplace_back("Upgrade", "websocket");
    headers.emplace_back("Connection", "Upgrade");
  }
  return response;
}

}  // namespace crownhead::server
