// The refusal that names a limit.
#pragma once

#include <optional>
#include <string>

#include "server/runtime/answer.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {

/// The sentence has the argument `{limit}`.
inline Refusal over_limit(protocol::Key sentence, int limit) {
  return {Code::rate_limited, sentence, {{"limit", limit}}};
}

/// The same for a rate, with the time in which its allowance grows by one.
inline Refusal over_limit(protocol::Key sentence, Rate rate) {
  Refusal refusal = over_limit(sentence, rate.count);
  refusal.retry_in_seconds = rate.seconds_for(1);
  return refusal;
}

/// A rate for each player or address, and the sentence that names it.
class Quota {
 public:
  Quota(const Loop& loop, Rate rate, protocol::Key sentence)
      : loop_(loop), buckets_(rate), sentence_(sentence) {}

  std::optional<Refusal> spend(const std::string& key) {
    return buckets_.take(key, loop_.now()) ? std::nullopt
                                           : std::optional{over_limit(sentence_, buckets_.rate())};
  }
  void give_back(const std::string& key) { buckets_.take(key, loop_.now(), -1); }

 private:
  const Loop& loop_;
  Buckets buckets_;
  protocol::Key sentence_;
};

}  // namespace crownhead::server
