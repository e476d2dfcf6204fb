#include "server/live/admission.hpp"

#include "db/games.hpp"
#include "db/players.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {

Condition may_be_seated(std::vector<db::Player> players, const Settings& settings) {
  return [players = std::move(players), limited = settings.rate_limits, limit = settings.limits.open_games](
             db::Connection& connection) -> std::optional<protocol::Refusal> {
    for (const db::Player& player : players) {
      const db::Standing standing = db::standing_of(connection, player.id);
      if (standing.banned || standing.deleted)
        return protocol::Refusal{protocol::Code::not_allowed, "One of the players has left this server."};
      if (limited && db::has_open_games(connection, player.id, limit))
        return over_limit(players.size() == 1 ? "open games" : "open games for " + player.name, limit);
    }
    return std::nullopt;
  };
}

Condition may_be_seated(const db::GameRecord& game, const Settings& settings) {
  std::vector<db::Player> players;
  for (const auto& seat : game.seats.values) {
    if (seat && game.opponent == db::Opponent::person) players.push_back(seat->player);
  }
  return may_be_seated(std::move(players), settings);
}

}  // namespace crownhead::server
