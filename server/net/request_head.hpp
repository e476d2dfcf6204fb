// Reading the target and the headers of an HTTP request.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/api/http.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

struct Target {
  /// What an absolute target, such as `http://club.example/healthz`, gives in place of the Host header.
  std::optional<std::string_view> host;
  std::string path_and_query;
};
Target split_target(std::string_view target);

/// Whether the text could be a host, with or without a port.
bool is_host(std::string_view text);

/// Fills in `path` and `query`. False if the target is malformed.
bool read_target(std::string_view target, HttpRequest& request);

std::optional<std::string> bearer_token(std::string_view authorization);

/// Whether a browser sent the request for a page of another site, which the settings do not allow.
bool is_foreign(std::string_view origin, std::string_view host, const Settings& settings);
protocol::Refusal foreign_origin_refusal();

}  // namespace crownhead::server
