#include "server/runtime/slow_work.hpp"

#include "server/runtime/address_list.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {

SlowWork::SlowWork(const Settings& settings, Loop& loop, Database& database)
    : database_(database),
      allowance_(settings.limits.work_ms_in_10_seconds_per_address),
      shares_(loop, settings.rate(allowance_, Millis{10'000})) {}

Task<std::shared_ptr<Turn>> SlowWork::turn(const std::string& address) {
  return shares_.turn(address_key(address), [this](WorkShares::Obstacle obstacle) {
    return obstacle == WorkShares::Obstacle::full_line
               ? over_limit("limit.slow_requests_waiting"_key, WorkShares::most_waiting_turns)
               : over_limit("limit.slow_requests"_key, allowance_);
  });
}

Task<std::shared_ptr<Turn>> SlowWork::turn_for_long_game(const std::string& address, int plies) {
  return shares_.turn("long games of " + address_key(address), [this, plies](WorkShares::Obstacle obstacle) {
    const bool full = obstacle == WorkShares::Obstacle::full_line;
    return Refusal{Code::rate_limited,
                   full ? "limit.long_games_waiting"_key : "limit.long_games"_key,
                   {{"plies", plies}, {"limit", full ? WorkShares::most_waiting_turns : allowance_}}};
  });
}

}  // namespace crownhead::server
