#include "server/features/lobby/pairing.hpp"

#include <vector>

#include "db/ties.hpp"
#include "server/api/socket_service.hpp"
#include "server/live/new_game.hpp"

namespace crownhead::server {

Condition entry_check(const Admission& admission, const db::Player& player, const protocol::Terms& terms) {
  return [refusal = may_play(terms, player), admit = admission.may_be_seated(std::vector{player})](
             db::Connection& connection) { return refusal ? refusal : admit(connection); };
}

std::optional<Refusal> refuse_blocked(db::Connection& connection, const std::string& one,
                                      const std::string& other) {
  if (!db::are_kept_apart(connection, one, other)) return std::nullopt;
  return not_allowed("block.apart"_key);
}

Task<std::string> pair(LiveGames& games, db::GameRecord record, db::Origin origin, ClientLink waiter,
                       ClientLink taker) {
  record.paired = true;
  const auto game = co_await attempt(games.start(record, origin, [&](db::Connection& connection) {
    return refuse_blocked(connection, record.seats[Side::white]->player.id,
                          record.seats[Side::black]->player.id);
  }));
  if (!game) {
    Reply{waiter}.refuse(game.error());
    co_return game.error();
  }
  if (Client* client = waiter.get()) (*game)->tell_paired(*client);
  if (Client* client = taker.get()) (*game)->tell_paired(*client);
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
