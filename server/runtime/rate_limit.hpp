// Token buckets: a full allowance may be spent at once, and it refills evenly over its period.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>

#include "server/runtime/loop.hpp"

namespace crownhead::server {

struct Rate {
  /// 0 for no limit.
  int count = 0;
  Millis period{};

  /// How long an empty bucket takes to hold `cost`, rounded up.
  int seconds_for(int cost) const {
    const std::int64_t whole = std::int64_t{1000} * std::max(count, 1);
    return static_cast<int>((period.count() * std::min(cost, count) + whole - 1) / whole);
  }
};

class Bucket {
 public:
  /// Spends `cost` if there is that much left.
  bool take(Rate rate, Millis now, int cost = 1) {
    if (rate.count == 0) return true;
    const double debt = debt_after(rate, now, cost);
    if (debt > in_ms(rate.period) + rounding) return false;
    full_at_ = in_ms(now) + debt;
    return true;
  }

  /// Spends `cost` whether or not it is left, and says how long it is until then. A debt past six periods is
  /// forgiven.
  Millis book(Rate rate, Millis now, int cost) {
    if (rate.count == 0) return {};
    const double debt = std::min(debt_after(rate, now, cost), 7 * in_ms(rate.period));
    full_at_ = in_ms(now) + debt;
    return Millis{static_cast<Millis::rep>(std::max(0.0, debt - in_ms(rate.period) + rounding))};
  }

  bool is_full(Millis now) const { return full_at_ <= in_ms(now); }

 private:
  static constexpr double rounding = 1e-3;

  static double in_ms(Millis time) { return static_cast<double>(time.count()); }
  /// How long the bucket would take to fill again.
  double debt_after(Rate rate, Millis now, int cost) const {
    return std::max(0.0, full_at_ - in_ms(now)) + in_ms(rate.period) * cost / rate.count;
  }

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
