#include "server/live/admission.hpp"

#include <chrono>
#include <optional>

#include "db/games.hpp"
#include "db/players.hpp"
#include "server/runtime/address_list.hpp"

namespace crownhead::server {

Admission::Admission(const Settings& settings, const Loop& loop)
    : settings_(settings),
      by_player_(loop, settings.rate(settings.limits.new_games_a_minute, std::chrono::minutes{1}),
                 "limit.new_games"_key),
      by_address_(loop,
                  settings.rate(settings.limits.new_games_a_minute_per_address, std::chrono::minutes{1}),
                  "limit.new_games_address"_key) {}

std::optional<Refusal> Admission::charge(const db::Player& player, const std::string& address) {
  if (auto refusal = by_player_.spend(player.id)) return refusal;
  return by_address_.spend(address_key(address));
}

Condition Admission::may_be_seated(std::vector<db::Player> players) const {
  return [players = std::move(players), limited = settings_.rate_limits,
          limit = settings_.limits.open_games](db::Connection& connection) -> std::optional<Refusal> {
    for (const db::Player& player : players) {
      const db::Standing standing = db::standing_of(connection, player.id);
      if (standing.banned || standing.deleted) return not_allowed("game.player_left"_key);
      if (!limited || !db::has_open_games(connection, player.id, limit)) continue;
      if (players.size() == 1) return over_limit("limit.open_games"_key, limit);
      return Refusal{
          Code::rate_limited, "limit.open_games_of"_key, {{"name", player.name}, {"limit", limit}}};
    }
    return std::nullopt;
  };
}

Condition Admission::may_be_seated(const db::GameRecord& game) const {
  std::vector<db::Player> players;
  for (const auto& seat : game.seats.values) {
    if (seat && game.opponent == db::Opponent::person) players.push_back(seat->player);
  }
  return may_be_seated(std::move(players));
}

}  // namespace crownhead::server
