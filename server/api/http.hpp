// HTTP as the routes see it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/runtime/answer.hpp"

namespace crownhead::server {

struct HttpRequest {
  /// HEAD arrives as GET.
  std::string method;
  /// Decoded, as are the query's names and values.
  std::string path;
  std::map<std::string, std::string, std::less<>> query;
  /// What each `{name}` stood for in the route's pattern.
  std::map<std::string, std::string, std::less<>> arguments;
  std::string body;

  std::string address;
  /// From `Authorization: Bearer`.
  std::optional<std::string> token;
  /// Sent by a page of another site, which the settings do not allow.
  bool foreign_origin = false;
  std::string accept_encoding;
  std::string if_none_match;

  /// A query parameter. An empty one counts as absent.
  std::optional<std::string> parameter(std::string_view name) const;
};

struct HttpResponse {
  int status = 200;
  std::string content_type = "application/json";
  std::string body;
  /// Without a Cache-Control among these, the answer is `no-store`.
  std::vector<std::pair<std::string, std::string>> headers;
  /// Its size does not count against the address's requests, which a whole school may share.
  bool free_of_charge = false;
};

HttpResponse json_response(std::string json);
/// A file to save. Its name must be safe in a header.
HttpResponse download(const std::string& content_type, const std::string& name, std::string bytes);
/// `{}`
HttpResponse empty_response(Nothing);
HttpResponse error_response(const Refusal& refusal);

/// Call it exactly once, on the loop.
using Respond = std::function<void(HttpResponse)>;

}  // namespace crownhead::server
