// What an arbiter or a moderator can do to a room.
#include <algorithm>

#include "server/live/room.hpp"
#include "server/runtime/answer.hpp"

namespace crownhead::server {

Effects Room::rule(const Ruling& ruling, Instant now) {
  now_ = std::max(now, record_.turn_started);
  expire();
  if (record_.status == db::Status::over) {
    effects_.refusal = Refusal{Code::game_over, "game.over"_key};
  } else if (const auto* stop = get_if<CallOff>(&ruling)) {
    call_off(stop->cause, stop->by);
  } else if (const auto* result = get_if<rules::Result>(&ruling)) {
    finish({*result, rules::Reason::arbiter});
  } else if (const auto* pause = get_if<Pause>(&ruling)) {
    set_paused(pause->on);
  } else {
    effects_.refusal = add_time(get<AddTime>(ruling).time);
  }
  return settle();
}

void Room::set_paused(bool paused) {
  if (paused == record_.paused_at.has_value()) return;
  paused ? void(record_.paused_at = now_) : end_pause();
  emit(Event::Kind::terms);
}

void Room::end_pause() {
  if (const auto since = std::exchange(record_.paused_at, std::nullopt))
    record_.turn_started += now_ - *since;
}

/// The time goes on the clock that each side had after their last move.
Room::Verdict Room::add_time(const rules::BySide<Millis>& time) {
  if (!db::is_real_time(record_.clock) || !both_have_moved()) return not_allowed("game.no_clock_runs"_key);
  for (const int ply : {game().ply() - 2, game().ply() - 1})
    score_.clocks[ply] += time[game().position_at(ply).turn];
  record_.moves = encode_plies(score_);
  emit(Event::Kind::terms);
  return std::nullopt;
}

}  // namespace crownhead::server
