#include "server/live/audience.hpp"

#include <algorithm>

#include "protocol/topics.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;

constexpr std::size_t smallest_crowd = 20;
constexpr int spectators_lines_kept = 40;

void write_chat_fields(JsonWriter& out, const db::Player& player, const std::string& text, bool by_player) {
  write_player(out.key("player"), player);
  out.field("text", text).field("channel", by_player ? "players" : "spectators");
}

JsonWriter begin_side_event(std::string_view type, const Room& room) {
  return protocol::begin_event(type, {room.record().id, room.record().seq});
}

}  // namespace

Audience::Audience(const std::string& game, Instant now)
    : spectators_(protocol::game_topic(game)), away_since_{now, now} {}

bool Audience::is_player(const Client& client) const {
  return std::find(players_.begin(), players_.end(), &client) != players_.end();
}

void Audience::add(Client& client, const Room& room) {
  if (!room.side_of(client.player->id)) return spectators_.add(client);
  if (is_player(client)) return;
  players_.push_back(&client);
  client.on_following(spectators_.topic(), Following::directly);
}

void Audience::remove(Client& client) {
  if (!spectators_.remove(client) && std::erase(players_, &client) > 0)
    client.on_following(spectators_.topic(), Following::no);
}

void Audience::reseat(const Room& room) {
  const auto is_seated = [&](const Client& client) { return room.side_of(client.player->id).has_value(); };
  for (Client* client : spectators_.take_if(is_seated)) add(*client, room);
}

void Audience::tell(Client& client, const Room& room, std::string event) const {
  client.tell({spectators_.topic(), room.record().seq}, share(std::move(event)));
}

void Audience::tell_all(std::int64_t seq, const Message& message, const Client* except) const {
  for (Client* client : players_) {
    if (client != except) client->tell({spectators_.topic(), seq}, message);
  }
  spectators_.tell(seq, message, except);
}

void Audience::tell_state(const Room& room, Instant now) const {
  for (Client* client : players_) tell(*client, room, state_message(room, client->player->id, now));
  if (spectator_count() > 0) spectators_.tell(room.record().seq, share(state_message(room, "", now)));
}

void Audience::tell_times(const Room& room, Instant now) const {
  if (room.record().status != db::Status::playing) return;
  if (room.deadline()) tell_all(room.record().seq, share(clock_message(room, now)));
  if (away_since_[Side::white] || away_since_[Side::black])
    tell_all(room.record().seq, share(presence_message(room, now)));
}

void Audience::welcome(Client& client, const Room& room, Instant now) const {
  tell(client, room, state_message(room, client.player->id, now));
  tell(client, room, presence_message(room, now));
  if (recent_chat_.empty()) return;
  JsonWriter out = begin_side_event("chat_history", room);
  out.key("lines").begin_array();
  for (const ChatLine& line : chat_heard(is_player(client))) {
    write_chat_fields(out.begin_object(), line.player, line.text, line.by_player);
    out.end_object();
  }
  client.send(share(out.end_array().end_object().take()));
}

rules::BySide<Millis> Audience::away(Instant now) const {
  return {now - away_since_[Side::white].value_or(now), now - away_since_[Side::black].value_or(now)};
}

void Audience::update_presence(const Room& room, Instant now, bool flush, const Client* except) {
  bool changed = spectators_told_ != spectator_count() && (flush || spectator_count() < smallest_crowd);
  for (const Side side : rules::both_sides) {
    const auto& seat = room.record().seats[side];
    const bool there = seat && (room.cpu_side() == side ||
                                std::any_of(players_.begin(), players_.end(), [&](Client* client) {
                                  return client->responsive && client->player->id == seat->player.id;
                                }));
    if (there == away_since_[side].has_value()) {
      away_since_[side] = there ? std::nullopt : std::optional{now};
      changed = true;
    }
    // Absence counts only from the start of play.
    if (!there && room.record().status == db::Status::waiting) away_since_[side] = now;
    // Without a clock, that depends on whose turn it is.
    const bool claimable = !room.record().clock && claim_in(room, side, now);
    changed |= std::exchange(claimable_told_[side], claimable) != claimable;
  }
  if (!changed) return;
  spectators_told_ = spectator_count();
  tell_all(room.record().seq, share(presence_message(room, now)), except);
}

std::optional<Millis> Audience::claim_in(const Room& room, Side side, Instant now) const {
  return away_since_[side] ? room.claim_in(side, away(now)[side], now) : std::nullopt;
}

std::string Audience::presence_message(const Room& room, Instant now) const {
  JsonWriter out = begin_side_event("presence", room);
  for (const Side side : rules::both_sides) out.field(name_of(side), !away_since_[side]);
  out.field("spectators", spectator_count()).key("claim_in").begin_object();
  for (const Side side : rules::both_sides) {
    const auto wait = claim_in(room, side, now);
    out.field(name_of(side), wait ? std::optional{wait->count()} : std::nullopt);
  }
  return out.end_object().end_object().take();
}

std::vector<Audience::ChatLine> Audience::chat_heard(bool by_player) const {
  std::vector<ChatLine> heard = recent_chat_;
  std::erase_if(heard, [&](const ChatLine& line) { return !hears(line, by_player); });
  return heard;
}

void Audience::recall(const db::Chat& stored, const Room& room) {
  std::erase_if(recent_chat_, [](const ChatLine& line) { return line.by_player; });
  for (const auto& [side, text] : stored.lines) {
    if (const auto& seat = room.record().seats[side])
      recent_chat_.push_back({seat->player, text, true, false});
  }
  written_ = stored.written;
}

void Audience::chat(const db::Player& from, bool by_player, const std::string& text, const Room& room) {
  const ChatLine line{from, text, by_player, !by_player && room.record().status == db::Status::over};
  // Nobody's talk pushes out a player's lines but their own.
  const auto is_rival = [&](const ChatLine& old) {
    return old.by_player == by_player && (!by_player || old.player.id == from.id);
  };
  if (std::ranges::count_if(recent_chat_, is_rival) >=
      (by_player ? db::chat_lines_kept_a_side : spectators_lines_kept))
    recent_chat_.erase(std::ranges::find_if(recent_chat_, is_rival));
  recent_chat_.push_back(line);
  if (by_player && db::keeps_chat(room.record())) ++written_[room.side_of(from.id).value()];

  JsonWriter out = begin_side_event("chat", room);
  write_chat_fields(out, line.player, line.text, line.by_player);
  const Message message = share(out.end_object().take());
  if (hears(line, true)) {
    for (Client* client : players_) client->send(message);
  }
  if (hears(line, false)) spectators_.tell(room.record().seq, message);
}

}  // namespace crownhead::server
