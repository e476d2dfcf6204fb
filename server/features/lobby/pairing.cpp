#include "server/features/lobby/pairing.hpp"

#include "db/ratings.hpp"
#include "server/app/core.hpp"
#include "server/live/new_game.hpp"

namespace crownhead::server {

void check_entrant(Core& core, const db::Player& player, const protocol::Terms& terms,
                   const std::function<void(const protocol::Answer<std::optional<db::SeatRating>>&)>& done) {
  if (auto refusal = may_play(terms, player)) return done(*refusal);
  core.store.read(
      [player, variant = terms.variant, admit = may_be_seated(std::vector{player}, core.settings)](
          db::Connection& connection) -> protocol::Answer<std::optional<db::SeatRating>> {
        if (auto refusal = admit(connection)) return *refusal;
        const bool guest = player.kind == db::PlayerKind::guest;
        return guest ? std::nullopt : std::optional{db::rating_of(connection, player.id, variant)};
      },
      [done](const auto& found) { found ? done(*found) : done(protocol::unavailable()); });
}

void tell_paired(LiveGame& game, Client& client) {
  game.welcome(client);
  client.send(share(protocol::begin_event("paired").field("game", game.id()).end_object().take()));
}

void pair(Core& core, db::GameRecord record, std::vector<Reply> replies, Condition condition,
          const std::function<void(LiveGame&)>& on_start) {
  record.is_private = core.settings.private_games;
  const auto tell = [replies = std::move(replies), on_start](const protocol::Answer<LiveGame*>& game) {
    for (const Reply& reply : replies) {
      if (!game) {
        reply.refuse(game.error());
      } else if (const auto client = reply.client()) {
        tell_paired(**game, *client);
        reply.ok([&](protocol::JsonWriter& out) { out.field("game", (*game)->id()); });
      }
    }
    if (game && on_start) on_start(**game);
  };
  core.games.open(std::move(record), {.condition = std::move(condition)}, tell);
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
