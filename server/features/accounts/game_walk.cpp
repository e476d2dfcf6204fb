#include "server/features/accounts/game_walk.hpp"

#include <algorithm>
#include <memory>

#include "server/app/core.hpp"

namespace crownhead::server {
namespace {

struct GameWalk {
  std::vector<std::string> ids;
  GameStep step;
  std::function<void(bool)> done;
  std::size_t next = 0;
  std::size_t under_way = 0;
  bool all_well = true;
};

void take_stride(Core& core, const std::shared_ptr<GameWalk>& walk) {
  if (walk->next == walk->ids.size() || (!walk->all_well && !core.store.healthy()))
    return walk->done(walk->all_well);
  const LiveGame::Done stepped = [&core, walk](const std::optional<protocol::Refusal>& refusal) {
    if (refusal && refusal->code != protocol::Code::not_found) walk->all_well = false;
    if (--walk->under_way == 0) core.loop.post([&core, walk] { take_stride(core, walk); });
  };
  const std::size_t end = std::min<std::size_t>(walk->next + games_a_stride, walk->ids.size());
  walk->under_way = end - walk->next;
  while (walk->next < end) {
    core.games.visit(walk->ids[walk->next++], [walk, stepped](const protocol::Answer<LiveGame*>& game) {
      game ? walk->step(**game, stepped) : stepped(game.error());
    });
  }
}

}  // namespace

void walk_games(Core& core, std::vector<std::string> ids, GameStep step, std::function<void(bool)> done) {
  take_stride(core, std::make_shared<GameWalk>(GameWalk{std::move(ids), std::move(step), std::move(done)}));
}

}  // namespace crownhead::server
