// A live game's followers: who comes, who goes, and what they say.
#include <optional>
#include <string>

#include "db/chat.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {
namespace {

/// A client that follows as many games as it may stops following the finished ones.
void make_room(Client& client, const Settings& settings) {
  if (!settings.is_at(settings.limits.followed_games, client.games.size())) return;
  std::erase_if(client.games, [&](const auto& entry) {
    const bool finished = entry.second->glimpse().status == db::Status::over;
    if (finished) entry.second->remove(client);
    return finished;
  });
}

}  // namespace

void LiveGame::welcome(Client& client) {
  if (!client.connected) return;
  audience_.add(client, *room_);
  if (!client.games.contains(id_)) make_room(client, games_.settings_);
  client.games.emplace(id_, shared_from_this());
  audience_.update_presence(*room_, games_.now(), false, &client);
  audience_.welcome(client, *room_, games_.now());
}

void LiveGame::tell_paired(Client& client) {
  welcome(client);
  client.send(share(protocol::begin_event("paired").field("game", id_).end_object().take()));
}

void LiveGame::remove(Client& client) {
  last_used_ = games_.now();
  audience_.remove(client);
  recheck_presence();
}

void LiveGame::recheck_presence(bool flush) {
  presence_stale_ = !room_ || busy_;
  if (!presence_stale_) audience_.update_presence(*room_, games_.now(), flush);
}

Task<> LiveGame::chat(const Client& from, std::string text) {
  const auto side = audience_.is_player(from) ? room_->side_of(from.player->id) : std::nullopt;
  return until_done([this, player = *from.player, side, text = std::move(text)](const Done& done) {
    const auto say = [=, this] {
      audience_.chat(player, side.has_value(), text, *room_);
      if (side) games_.spread(*this, {News::Kind::chat, side});
      done(std::nullopt);
    };
    if (!side || !db::keeps_chat(room_->record())) return say();
    busy_ = true;
    games_.store_.write([id = id_, line = db::ChatLine{*side, text}](
                            db::Connection& connection) { db::add_chat_line(connection, id, line); },
                        [self = shared_from_this(), say, done](const auto& stored) {
                          self->busy_ = false;
                          stored ? say() : done(protocol::unavailable());
                          self->resume();
                        });
  });
}

void LiveGame::show_player_as(const db::Player& player) {
  auto seats = room_->record().seats;
  for (auto& seat : seats.values) {
    if (seat && seat->player.id == player.id) seat->player = player;
  }
  if (seats == room_->record().seats) return;
  room_->refresh_seats(seats);
  audience_.tell_state(*room_, games_.now());
}

}  // namespace crownhead::server
