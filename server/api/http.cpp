#include "server/api/http.hpp"

#include "protocol/events.hpp"
#include "rules/quote.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {
namespace {

/// What `{}` stands for, if `path` fits `pattern`.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
  const std::size_t hole = pattern.find("{}");
  if (hole == std::string_view::npos)
    return pattern == path ? std::optional{std::string_view{}} : std::nullopt;
  const std::string_view after = pattern.substr(hole + 2);
  if (path.size() <= hole + after.size() || !path.starts_with(pattern.substr(0, hole)) ||
      !path.ends_with(after)) {
    return std::nullopt;
  }
  const std::string_view argument = path.substr(hole, path.size() - hole - after.size());
  return argument.find('/') == std::string_view::npos ? std::optional{argument} : std::nullopt;
}

}  // namespace

std::optional<std::string> HttpRequest::parameter(std::string_view name) const {
  const auto found = query.find(name);
  return found == query.end() || found->second.empty() ? std::nullopt : std::optional{found->second};
}

HttpResponse json_response(std::string json) { return {.body = std::move(json)}; }

HttpResponse error_response(const protocol::Refusal& refusal, int status) {
  metrics::count_refusal(refusal.code);
  HttpResponse response{.status = status != 0 ? status : http_status(refusal.code),
                        .body = error_body(refusal)};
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

HttpResponse body_too_large(const Route& route) {
  return error_response({protocol::Code::bad_request, "The body is too large: the limit is " +
                                                          std::to_string(route.most_body_bytes) + " bytes."},
                        413);
}

rules::Checked<const Route*, HttpResponse> Router::find(HttpRequest& request) const {
  std::string allowed;
  for (const Route& route : routes_) {
    const auto argument = match(route.pattern, request.path);
    if (!argument) continue;
    if (route.method == request.method) {
      request.argument = *argument;
      return &route;
    }
    if (allowed.find(route.method) == std::string::npos)
      allowed += (allowed.empty() ? "" : ", ") + route.method;
  }
  if (rest_of_api_ && request.path.starts_with("/api/")) return &*rest_of_api_;
  if (allowed.empty() && page_ && !request.path.starts_with("/api/")) {
    if (request.method == "GET") return &*page_;
    allowed = "GET";
  }
  if (allowed.empty()) {
    return error_response(
        {protocol::Code::not_found, "There is no route " + rules::quote(request.path) + "."});
  }
  HttpResponse response =
      error_response({protocol::Code::bad_request, "This route takes only " + allowed + "."}, 405);
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace crownhead::server
