#include "server/game/long_games.hpp"

#include <algorithm>

#include "server/core.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

bool is_full_of_long_games(const Core& core) {
  const auto held = std::ranges::count_if(core.games.all(), [](const auto& entry) {
    const db::GameRecord* record = entry.second->record();
    return record != nullptr && is_long_game(*record);
  });
  return core.settings.is_at(most_long_games_in_memory, held);
}

}  // namespace

void replay_long_game(Core& core, db::GameRecord record,
                      const std::function<void(protocol::Answer<Room>)>& done) {
  const std::string what = "games of over " + std::to_string(most_ordinary_plies) + " plies";
  const auto replay = [&core, record = std::move(record), what, done](const std::shared_ptr<Turn>& turn) {
    if (is_full_of_long_games(core)) {
      done(over_limit(what + " are open on this server", most_long_games_in_memory));
      return turn->end();
    }
    core.store.browse([turn, record, house = core.house_rules()](
                          db::Connection&) { return turn->timed([&] { return Room{record, house}; }); },
                      [turn, done](auto room) {
                        // The next one must find this one in memory, to count it.
                        room ? done(std::move(*room)) : done(protocol::unavailable());
                        turn->end();
                      });
  };
  core.work_shares.submit("the long games", replay, [&core, what, done](WorkShares::Obstacle obstacle) {
    done(core.work_shares.refusal(obstacle, "requests for " + what));
  });
}

}  // namespace crownhead::server
