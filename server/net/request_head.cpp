#include "server/net/request_head.hpp"

#include <algorithm>

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "server/runtime/origin.hpp"

namespace crownhead::server {
namespace {

bool same_letters(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

/// Escapes what people, curl and browsers leave bare though a URL may not hold it, such as `×`, `[` and `|`.
/// In the query, `+` is a space.
std::string strictly_escaped(std::string_view target) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  constexpr std::string_view stray = "\"<>[\\]^`{|}";
  std::string escaped;
  bool in_query = false;
  for (const char c : target) {
    in_query = in_query || c == '?';
    const auto byte = static_cast<unsigned char>(in_query && c == '+' ? ' ' : c);
    if (byte >= 0x80 || byte == ' ' || stray.find(c) != std::string_view::npos) {
      escaped += {'%', hex[byte >> 4], hex[byte & 15]};
    } else {
      escaped += c;
    }
  }
  return escaped;
}

}  // namespace

Target split_target(std::string_view target) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (!same_letters(target.substr(0, scheme.size()), scheme)) continue;
    target.remove_prefix(scheme.size());
    const std::string_view host = target.substr(0, target.find_first_of("/?"));
    target.remove_prefix(host.size());
    return {host, (target.starts_with('/') ? "" : "/") + std::string{target}};
  }
  return {std::nullopt, std::string{target}};
}

bool is_host(std::string_view text) {
  constexpr std::string_view marks = "-._~%:[]!$&'()*+,;=";
  return std::all_of(text.begin(), text.end(), [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || marks.find(c) != std::string_view::npos;
  });
}

bool read_target(std::string_view target, HttpRequest& request) {
  const std::string escaped = strictly_escaped(target);
  const auto url = boost::urls::parse_origin_form(escaped);
  if (!url) return false;
  request.path = url->path();
  for (const auto& parameter : url->params()) request.query.emplace(parameter.key, parameter.value);
  return request.path.find('\0') == std::string::npos;
}

std::optional<std::string> bearer_token(std::string_view authorization) {
  constexpr std::string_view scheme = "Bearer ";
  if (!same_letters(authorization.substr(0, scheme.size()), scheme)) return std::nullopt;
  return std::string{authorization.substr(
      std::min(authorization.find_first_not_of(' ', scheme.size()), authorization.size()))};
}

bool is_foreign(std::string_view origin, std::string_view host, const Settings& settings) {
  if (origin.empty()) return false;
  const auto& allowed = settings.allowed_origins;
  const auto allows = [&](std::string_view entry) {
    return std::count(allowed.begin(), allowed.end(), entry) > 0;
  };
  if (allows("*")) return false;
  const auto page = plain_origin(origin);
  if (!page) return true;
  // The scheme is taken from the page, as a proxy may have ended TLS.
  const auto own = plain_origin(page->substr(0, page->find(':')) + "://" + std::string{host});
  return page != own && page != settings.public_url && !allows(*page);
}

protocol::Refusal foreign_origin_refusal() { return not_allowed("access.foreign_origin"_key); }

}  // namespace crownhead::server
