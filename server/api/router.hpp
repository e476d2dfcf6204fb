// The table of HTTP routes. docs/openapi.yaml describes each.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/api/call.hpp"

namespace crownhead::server {

/// The routes with a large body, which a gateway must know of too.
inline constexpr std::size_t most_logo_bytes = std::size_t{256} << 10;
inline constexpr std::size_t most_member_list_bytes = std::size_t{2} << 20;
inline constexpr std::size_t most_tournament_bytes = std::size_t{512} << 10;
/// The methods and paths of those that have the last.
inline constexpr std::array<std::pair<const char*, const char*>, 7> large_tournament_routes{{
    {"POST", "/api/v1/tournaments"},
    {"PUT", "/api/v1/tournaments/{id}"},
    {"POST", "/api/v1/tournaments/{id}/list"},
    {"PUT", "/api/v1/tournaments/{id}/presence"},
    {"POST", "/api/v1/tournaments/{id}/rounds"},
    {"PUT", "/api/v1/tournaments/{id}/rounds/{round}"},
    {"PUT", "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}/moves"},
}};

struct Route {
  std::string method;
  /// A path. Each `{name}` in it stands for any text without a slash.
  std::string pattern;
  Access access;
  /// The request stays valid until `respond` is called.
  std::function<void(const HttpRequest&, const Respond&)> handle;
  std::size_t most_body_bytes = 16'384;
};

HttpResponse body_too_large(const Route& route);

class Router {
 public:
  /// It reads the call, and returns a service's task. That is started only if the reading found nothing
  /// wrong.
  using Handler = std::function<Task<HttpResponse>(Call&)>;

  Router(const Settings& settings, const Gate& gate) : settings_(settings), gate_(gate) {}

  /// Routes are tried in the order in which they were added.
  Route& add(std::string method, std::string pattern, Access access, Handler handler);
  /// Serves each request under /api/ that no route takes, whatever its method.
  void set_rest_of_api(const Handler& handler) {
    rest_of_api_ = route_for("", "", Access::outsider, handler);
  }
  /// Serves each GET outside /api/ that no route takes.
  void set_page(const Handler& handler) { page_ = route_for("GET", "", Access::outsider, handler); }

  /// The route for a request whose body has not been read yet. Sets its `arguments`.
  rules::Checked<const Route*, HttpResponse> find(HttpRequest& request) const;

 private:
  Route route_for(std::string method, std::string pattern, Access access, Handler handler) const;
  Task<HttpResponse> serve(const HttpRequest& request, Access access, const Handler& handler) const;

  const Settings& settings_;
  const Gate& gate_;
  std::vector<Route> routes_;
  std::optional<Route> rest_of_api_;
  std::optional<Route> page_;
};

}  // namespace crownhead::server
