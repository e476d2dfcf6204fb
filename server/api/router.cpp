#include "server/api/router.hpp"

#include <cstdint>
#include <string_view>

namespace crownhead::server {
namespace {

/// Whether the request's path fits. A `{name}` takes the rest of its part of the path, short of a fixed
/// ending.
bool match(std::string_view pattern, HttpRequest& request) {
  request.arguments.clear();
  std::string_view path = request.path;
  for (std::size_t hole = pattern.find('{'); hole != std::string_view::npos; hole = pattern.find('{')) {
    if (!path.starts_with(pattern.substr(0, hole))) return false;
    const std::size_t after = pattern.find('}') + 1;
    const std::string_view ending = pattern.substr(after, pattern.find('/', after) - after);
    const std::string_view part = path.substr(hole, path.find('/', hole) - hole);
    if (part.size() <= ending.size() || !part.ends_with(ending)) return false;
    request.arguments.emplace(pattern.substr(hole + 1, after - hole - 2),
                              part.substr(0, part.size() - ending.size()));
    path.remove_prefix(hole + part.size());
    pattern.remove_prefix(after + ending.size());
  }
  return pattern == path;
}

}  // namespace

HttpResponse body_too_large(const Route& route) {
  const auto limit = static_cast<std::int64_t>(route.most_body_bytes);
  return error_response(bad_request("http.body_too_large"_key, {{"limit", limit}}).with_status(413));
}

Route& Router::add(std::string method, std::string pattern, Access access, Handler handler) {
  return routes_.emplace_back(route_for(std::move(method), std::move(pattern), access, std::move(handler)));
}

Route Router::route_for(std::string method, std::string pattern, Access access, Handler handler) const {
  const auto handle = [this, access, handler = std::move(handler)](const HttpRequest& request,
                                                                   const Respond& respond) {
    serve(request, access, handler).start([respond](Answer<HttpResponse> answer) {
      respond(answer ? std::move(*answer) : error_response(answer.error()));
    });
  };
  return {std::move(method), std::move(pattern), access, handle};
}

Task<HttpResponse> Router::serve(const HttpRequest& request, Access access, const Handler& handler) const {
  Caller caller = co_await gate_.admit(access, request.token, request.address);
  Call call{request, std::move(caller), settings_.limits.json_depth};
  Task<HttpResponse> task = handler(call);
  co_await call.refusal();
  co_return co_await std::move(task);
}

rules::Checked<const Route*, HttpResponse> Router::find(HttpRequest& request) const {
  std::string allowed;
  for (const Route& route : routes_) {
    if (!match(route.pattern, request)) continue;
    if (route.method == request.method) return &route;
    if (allowed.find(route.method) == std::string::npos)
      allowed += (allowed.empty() ? "" : ", ") + route.method;
  }
  if (rest_of_api_ && request.path.starts_with("/api/")) return &*rest_of_api_;
  if (allowed.empty() && page_ && !request.path.starts_with("/api/")) {
    if (request.method == "GET") return &*page_;
    allowed = "GET";
  }
  if (allowed.empty())
    return error_response(not_found("http.no_route"_key, {{"path", rules::quote(request.path)}}));
  HttpResponse response =
      error_response(bad_request("http.wrong_method"_key, {{"methods", allowed}}).with_status(405));
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace crownhead::server
