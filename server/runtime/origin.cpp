#include "server/runtime/origin.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <boost/url/grammar/ci_string.hpp>
#include <boost/url/grammar/digit_chars.hpp>
#include <boost/url/parse.hpp>

namespace crownhead::server {

std::optional<std::string> plain_origin(std::string_view text) {
  if (text.ends_with('/')) text.remove_suffix(1);
  std::string small{text};
  for (char& c : small) c = boost::urls::grammar::to_lower(c);
  // Boost 1.81 refuses a name that begins like an IPv4 address, such as 10.0.0.1.example. So a letter goes
  // first.
  const std::size_t start = std::min(small.find("://"), small.size()) + 3;
  const bool lettered = start < small.size() && boost::urls::grammar::digit_chars(small[start]);
  if (lettered) small.insert(start, 1, 'a');
  const auto url = boost::urls::parse_uri(small);
  if (!url || url->has_userinfo() || std::string_view{url->encoded_origin()} != small) return std::nullopt;
  // A URL's host may also be empty, or have signs such as `*`. No site's does.
  const std::string host{std::string_view{url->encoded_host()}.substr(lettered ? 1 : 0)};
  const bool is_name =
      !host.empty() && host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-._") == std::string::npos;
  if (!is_name && url->host_type() != boost::urls::host_type::ipv6) return std::nullopt;

  const std::string scheme{url->scheme()};
  std::string origin = scheme + "://" + host;
  if (!url->has_port()) return origin;
  // `port_number` cannot tell 0 from a number that is missing or too large.
  std::uint16_t port = 0;
  if (std::from_chars(url->port().begin(), url->port().end(), port).ec != std::errc{}) return std::nullopt;
  const bool is_usual = (scheme == "http" && port == 80) || (scheme == "https" && port == 443);
  return is_usual ? origin : origin + ':' + std::to_string(port);
}

}  // namespace crownhead::server
