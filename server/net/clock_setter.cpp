#include "server/net/clock_setter.hpp"

#include "server/net/asio_loop.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

constexpr Millis time_between_looks{250};
constexpr Millis least_arrears_told{250};
/// Less is common on a busy machine.
constexpr Millis least_arrears_logged{2000};
/// So that telling many games holds up no move.
constexpr int games_told_at_once = 200;

}  // namespace

ClockSetter::ClockSetter(AsioLoop& loop, const PlayClock& clock, LiveGames& games)
    : loop_(loop), clock_(clock), games_(games), arrears_told_(arrears()) {
  tick();
}

Millis ClockSetter::arrears() const {
  const Millis while_running = loop_.now() - clock_.now();
  return while_running + loop_.time_stopped();
}

void ClockSetter::tick() {
  if (const Millis news = arrears() - arrears_told_; clock_.runs() && news >= least_arrears_told) {
    arrears_told_ += news;
    untold_.clear();
    for (const auto& [id, game] : games_.all()) {
      if (!game->audience().empty() && game->glimpse().status == db::Status::playing) untold_.push_back(id);
    }
    if (news >= least_arrears_logged && !untold_.empty())
      log::info("Nobody could play for " + std::to_string(news.count() / 1000) +
                " s, so clocks stood still.");
  }
  for (int told = 0; told < games_told_at_once && !untold_.empty(); ++told, untold_.pop_back()) {
    games_.visit(untold_.back(), [&clock = clock_](const protocol::Answer<LiveGame*>& game) {
      if (game) (*game)->audience().tell_times((*game)->room(), clock.now());
    });
  }
  ticker_ = loop_.after(untold_.empty() ? time_between_looks : Millis{1}, [this] { tick(); });
}

}  // namespace crownhead::server
