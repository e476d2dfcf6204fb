#include "server/live/long_games.hpp"

#include <algorithm>

#include "server/app/core.hpp"
#include "server/runtime/address_list.hpp"

namespace crownhead::server {
namespace {

std::vector<LiveGame*> held_long_games(const Core& core) {
  std::vector<LiveGame*> held;
  for (const auto& [id, game] : core.games.all()) {
    if (game->record() != nullptr && is_long_game(*game->record())) held.push_back(game.get());
  }
  return held;
}

void free_a_place(const Core& core) {
  std::vector<LiveGame*> held = held_long_games(core);
  std::ranges::sort(held, {}, &LiveGame::last_used);
  std::size_t count = held.size();
  for (LiveGame* game : held) {
    if (count >= most_long_games_in_memory && game->put_away()) --count;
  }
}

}  // namespace

std::size_t long_games_in_memory(const Core& core) { return held_long_games(core).size(); }

void replay_long_game(Core& core, db::GameRecord record, const std::string& address,
                      const std::function<void(protocol::Answer<Room>)>& done) {
  const auto replay = [&core, record = std::move(record), done](const std::shared_ptr<Turn>& turn) {
    core.store.browse([turn, record, house = core.house_rules()](
                          db::Connection&) { return turn->timed([&] { return Room{record, house}; }); },
                      [&core, turn, done](auto room) {
                        if (room) free_a_place(core);
                        room ? done(std::move(*room)) : done(protocol::unavailable());
                        turn->end();
                      });
  };
  // Not the address's own line, in which the request may be waiting for this.
  const std::string asker = "long games of " + (address.empty() ? "" : address_key(address));
  core.work_shares.submit(asker, replay, [&core, done](WorkShares::Obstacle obstacle) {
    done(core.work_shares.refusal(
        obstacle, "requests for games of over " + std::to_string(most_ordinary_plies) + " plies"));
  });
}

}  // namespace crownhead::server
