// Token buckets: a full allowance may be spent at once, and it refills evenly over its period.
#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>

#include "server/runtime/loop.hpp"

namespace crownhead::server {

struct Rate {
  /// 0 for no limit.
  int count = 0;
  Millis period{};
};

class Bucket {
 public:
  /// Spends `cost` if there is that much left.
  bool take(Rate rate, Millis now, int cost = 1) {
    if (rate.count == 0) return true;
    const auto period = static_cast<double>(rate.period.count());
    const auto moment = static_cast<double>(now.count());
    const double full_at = std::max(full_at_, moment) + period * cost / rate.count;
    if (full_at > moment + period + 1e-3) return false;
    full_at_ = full_at;
    return true;
  }

  /// Spends `cost` whether or not it is left, and says how long it is until then. A debt past six periods is
  /// forgiven.
  Millis book(Rate rate, Millis now, int cost) {
    if (rate.count == 0) return {};
    const auto period = static_cast<double>(rate.period.count());
    const auto moment = static_cast<double>(now.count());
    full_at_ = std::min(std::max(full_at_, moment) + period * cost / rate.count, moment + 7 * period);
    return Millis{static_cast<Millis::rep>(std::max(0.0, full_at_ - moment - period + 1e-3))};
  }

  bool is_full(Millis now) const { return full_at_ <= static_cast<double>(now.count()); }

 private:
  double full_at_ = 0;
};

/// A bucket for each address or player. Full ones are forgotten, so memory follows recent use.
class Buckets {
 public:
  explicit Buckets(Rate rate) : rate_(rate) {}

  bool take(const std::string& key, Millis now, int cost = 1) {
    return rate_.count == 0 || bucket_of(key, now).take(rate_, now, cost);
  }
  Millis book(const std::string& key, Millis now, int cost = 1) {
    return rate_.count == 0 ? Millis{} : bucket_of(key, now).book(rate_, now, cost);
  }

  const Rate& rate() const { return rate_; }

 private:
  Bucket& bucket_of(const std::string& key, Millis now) {
    if (buckets_.size() >= prune_at_) {
      std::erase_if(buckets_, [&](const auto& entry) { return entry.second.is_full(now); });
      prune_at_ = 2 * buckets_.size() + 64;
    }
    return buckets_[key];
  }

  Rate rate_;
  std::unordered_map<std::string, Bucket> buckets_;
  std::size_t prune_at_ = 64;
};

}  // namespace crownhead::server
