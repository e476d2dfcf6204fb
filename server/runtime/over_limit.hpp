// The refusal that names a limit.
#pragma once

#include <string>

#include "protocol/refusal.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {

/// "Too many seeks: the limit is 5."
inline protocol::Refusal over_limit(const std::string& what, int limit, const std::string& unit = "") {
  return {protocol::Code::rate_limited,
          "Too many " + what + ": the limit is " + std::to_string(limit) + unit + "."};
}

/// The same for a rate, with the time in which its allowance grows by one.
inline protocol::Refusal over_limit(const std::string& what, Rate rate, const std::string& unit) {
  protocol::Refusal refusal = over_limit(what, rate.count, unit);
  refusal.retry_in_seconds = rate.seconds_for(1);
  return refusal;
}

}  // namespace crownhead::server
