#include "server/features/lobby/pairing.hpp"

#include <vector>

#include "server/api/socket_service.hpp"
#include "server/live/new_game.hpp"

namespace crownhead::server {

Condition entry_check(const Admission& admission, const db::Player& player, const protocol::Terms& terms) {
  return [refusal = may_play(terms, player), admit = admission.may_be_seated(std::vector{player})](
             db::Connection& connection) { return refusal ? refusal : admit(connection); };
}

void tell_paired(LiveGame& game, Client& client) {
  game.welcome(client);
  client.send(share(protocol::begin_event("paired").field("game", game.id()).end_object().take()));
}

Task<std::string> pair(LiveGames& games, db::GameRecord record, db::Origin origin, ClientLink waiter,
                       ClientLink taker) {
  record.paired = true;
  const auto game = co_await attempt(games.start(std::move(record), origin));
  if (!game) {
    Reply{waiter}.refuse(game.error());
    co_return game.error();
  }
  if (Client* client = waiter.get()) tell_paired(**game, *client);
  if (Client* client = taker.get()) tell_paired(**game, *client);
  co_return (*game)->id();
}

bool ties_to_board(const Room& room, const News& news) {
  const db::GameRecord& record = room.record();
  if (record.opponent == db::Opponent::person) {
    return news.kind == News::Kind::start &&
           (db::is_real_time(record.clock) || (record.paired && !record.clock));
  }
  // A board against the CPU is set up as soon as the page opens, so it counts only once its clock runs.
  return news.kind == News::Kind::turn && db::is_real_time(record.clock) &&
         record.ply == record.opening_plies + 2;
}

}  // namespace crownhead::server
