#include "server/features/tournaments/usher.hpp"

#include "db/tournament_rounds.hpp"
#include "server/live/whereabouts.hpp"

namespace crownhead::server {

Usher::Usher(Startup& startup, Loop& loop, const Database& database, Online& online, LiveGames& games)
    : loop_(loop), online_(online), games_(games) {
  startup.then([this, &database] {
    for (const auto& [player, game] : database.read_at_once(&db::seats_without_a_move)) await(player, game);
  });
  online.on_arrival.emplace_back([this](const Client& client) { try_again(client.player->id); });
  games.listen([this](const LiveGame& game, const News& news) { on_news(game, news); });
}

void Usher::summon(const std::string& player, LiveGame& game) {
  const db::GameRecord* busy = game_in_hand(online_, player, [&](const db::GameRecord& other) {
    return other.id != game.id() &&
           (db::is_real_time(other.clock) || other.origin == game.room().record().origin);
  });
  forget(player);
  if (busy != nullptr || online_.clients_of(player).empty()) return await(player, game.id());
  for (Client* client : online_.clients_of(player)) game.tell_paired(*client);
}

bool Usher::is_unreached(const std::string& player) const {
  const std::lock_guard lock{mutex_};
  return unreached_.contains(player);
}

void Usher::await(const std::string& player, const std::string& game) {
  awaited_.insert_or_assign(player, game);
  const std::lock_guard lock{mutex_};
  if (online_.clients_of(player).empty()) unreached_.insert(player);
}

void Usher::forget(const std::string& player) {
  awaited_.erase(player);
  const std::lock_guard lock{mutex_};
  unreached_.erase(player);
}

void Usher::try_again(const std::string& player) {
  const auto found = awaited_.find(player);
  if (found == awaited_.end()) return;
  games_.visit(std::string{found->second}, [this, player](const Answer<LiveGame*>& game) {
    game && (*game)->glimpse().status == db::Status::playing ? summon(player, **game) : forget(player);
  });
}

void Usher::on_news(const LiveGame& game, const News& news) {
  if (news.kind == News::Kind::start || awaited_.empty()) return;
  for (const Side side : rules::both_sides) {
    const auto& seat = game.room().record().seats[side];
    const auto found = seat ? awaited_.find(seat->player.id) : awaited_.end();
    if (found == awaited_.end()) continue;
    const bool has_moved = news.kind == News::Kind::turn && game.room().game().turn() != side;
    if (found->second != game.id()) {
      if (news.kind == News::Kind::end) loop_.post([this, player = seat->player.id] { try_again(player); });
    } else if (has_moved || news.kind == News::Kind::end) {
      forget(seat->player.id);
    }
  }
}

}  // namespace crownhead::server
