// A room's clocks and deadlines.
#include <algorithm>

#include "server/live/room.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

// A client can fake lag by delaying its pongs, so the quota is what cheating can gain.
constexpr Millis most_forgiven_a_move = 1s;
constexpr Millis quota_gain_a_move = 100ms;
constexpr Millis largest_quota = 3s;

}  // namespace

Millis Room::LagAccount::allowance(Millis lag) const { return std::min({lag, quota, most_forgiven_a_move}); }

bool Room::clock_runs() const {
  return record_.clock && record_.status == db::Status::playing && both_have_moved() && !record_.paused_at;
}

Millis Room::time_at_turn_start(Side side) const {
  // Counted from the clocks, so that it also holds while a move has been played and its clock not yet noted.
  const auto plies = static_cast<int>(clocks().size());
  const int last = game().position_at(plies).turn == side ? plies - 2 : plies - 1;
  return last >= 0 ? clocks()[last] : record_.clock->initial(side);
}

Millis Room::time_after_move(Side side, Millis lag) {
  if (record_.clock->days > 0) return record_.clock->initial(side);
  LagAccount& account = lag_[side];
  const Millis spent = std::max(now_ - record_.turn_started - record_.clock->delay, 0ms);
  const Millis forgiven = std::min(spent, account.allowance(lag));
  account.quota = std::min(account.quota - forgiven + quota_gain_a_move, largest_quota);
  return std::max(time_at_turn_start(side) - (spent - forgiven), 0ms) +
         record_.clock->increment(side, (game().ply() + 1) / 2);
}

std::optional<rules::BySide<Millis>> Room::time_left(Instant now) const {
  if (!record_.clock) return std::nullopt;
  rules::BySide<Millis> left{time_at_turn_start(Side::white), time_at_turn_start(Side::black)};
  if (record_.status != db::Status::waiting && both_have_moved()) {
    const Instant until = record_.status == db::Status::over ? record_.ended_at.value_or(record_.turn_started)
                                                             : record_.paused_at.value_or(now);
    Millis& running = left[game().turn()];
    running -= std::clamp(until - record_.turn_started - record_.clock->delay, 0ms, running);
  }
  return left;
}

Millis Room::delay_left(Instant now) const {
  const Millis delay = record_.clock->delay;
  return delay - std::clamp(record_.paused_at.value_or(now) - record_.turn_started, 0ms, delay);
}

std::optional<Instant> Room::deadline() const {
  const Side side = game().turn();
  if (record_.status == db::Status::over || record_.paused_at) return std::nullopt;
  if (record_.status == db::Status::waiting) return record_.turn_started + house_.invite_life;
  if (clock_runs()) {
    // The flag waits for as long as a move that is on its way would be forgiven.
    return record_.turn_started + record_.clock->delay + time_at_turn_start(side) +
           lag_[side].allowance(lag_[side].last_lag);
  }
  if (record_.clock && record_.clock->days > 0) return record_.turn_started + record_.clock->initial(side);
  if (record_.paired && !both_have_moved()) {
    const Millis own = record_.origin.first_move_wait;
    return record_.turn_started + (own > 0ms ? own : house_.first_move_time);
  }
  if (record_.opponent != db::Opponent::person) return record_.turn_started + house_.idle_life;
  return std::nullopt;
}

std::optional<Millis> Room::claim_in(Side absent, Millis away, Instant now) const {
  if (record_.status != db::Status::playing || record_.opponent != db::Opponent::person) return std::nullopt;
  if (record_.origin.has(db::Origin::no_claim)) return std::nullopt;
  const Millis wait = std::max(house_.claim_after - away, 0ms);
  if (db::is_real_time(record_.clock)) return wait;
  // People put a game without a clock aside and come back to it, so being gone is not enough.
  if (record_.clock || game().turn() != absent) return std::nullopt;
  return std::max(wait, record_.turn_started + house_.claim_untimed_after - now);
}

}  // namespace crownhead::server
