// How a live game comes into memory, and leaves it.
#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "db/chat.hpp"
#include "db/games.hpp"
#include "server/live/live_games.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

/// How long a game without followers stays in memory. One that is not stored yet is gone for good after that.
constexpr Millis stored_stay = 10s;
constexpr Millis unstored_stay = 5min;

/// What the reader gives: the room, or the record of a long game that is yet to be replayed.
struct Loaded {
  std::variant<Answer<Room>, db::GameRecord> game;
  db::Chat chat;
};

void tell_removed(const Audience& audience, const Room& room, const LiveGames& games) {
  db::GameRecord record = room.record();
  if (record.status != db::Status::over) {
    // A program that knows nothing of removals must not wait for a move for ever.
    record.status = db::Status::over;
    record.result = rules::Result::aborted;
    record.reason = rules::Reason::aborted;
    record.ended_at = games.now();
    const Event end{Event::Kind::end, ++record.seq};
    audience.tell_all(record.seq, share(event_message(Room{record, games.house_rules()}, end, games.now())));
  }
  audience.tell_all(record.seq,
                    share(protocol::begin_event("removed", {record.id, record.seq}).end_object().take()));
}

}  // namespace

void LiveGame::reload() {
  visit([](const Answer<LiveGame*>& game) {
    if (!game) return;
    (*game)->room_.reset();
    (*game)->load();
  });
}

bool LiveGame::put_away() {
  if (busy_ || draining_ || !waiting_.empty()) return false;
  room_.reset();
  put_away_ = true;
  return true;
}

void LiveGame::load(const std::string& address) {
  busy_ = true;
  timer_.reset();
  thinking_.reset();
  const auto read = [id = id_, house = games_.house_rules()](db::Connection& connection) -> Loaded {
    auto record = db::load_game(connection, id);
    if (!record) return {not_found("game.not_found"_key)};
    db::Chat chat = db::keeps_chat(*record) ? db::load_chat(connection, id) : db::Chat{};
    if (is_long_game(*record)) return {std::move(*record), std::move(chat)};
    return {Room{std::move(*record), house}, std::move(chat)};
  };
  games_.store_.read(read, [self = shared_from_this(), address](auto loaded) {
    if (!loaded) return self->on_load(protocol::unavailable(), {});
    const auto then = [self, chat = std::move(loaded->chat)](Answer<Room> room) {
      self->on_load(std::move(room), chat);
    };
    auto* record = get_if<db::GameRecord>(&loaded->game);
    record ? self->games_.replay_long_game(std::move(*record), address).start(then)
           : then(std::move(get<Answer<Room>>(loaded->game)));
  });
}

void LiveGame::on_load(Answer<Room> room, const db::Chat& chat) {
  busy_ = false;
  if (room) {
    if (db::keeps_chat(room->record())) audience_.recall(chat, *room);
    take_up(std::move(*room));
    put_off_wake_up();
  } else if (room.error().code == Code::not_found && !audience_.empty()) {
    // The heartbeat then shows followers a gap, and they find that the game is gone.
    ++glimpse_.seq;
  }
  if (room_) return resume();
  for (const Visit& visit : std::exchange(waiting_, {})) visit(room.error());
}

void LiveGame::take_up(Room room) {
  room_ = std::move(room);
  stored_ = true;
  stored_wake_at_ = room_->record().wake_at;
  audience_.reseat(*room_);
  if (!std::exchange(put_away_, false)) audience_.tell_state(*room_, games_.now());
}

/// A deadline moves when a setting is raised. Without this, the game would be woken each second until then.
void LiveGame::put_off_wake_up() {
  const auto wanted = room_->wake_at();
  if (!stored_wake_at_ || !wanted || *wanted - std::max(*stored_wake_at_, games_.now()) < 1min) return;
  stored_wake_at_ = wanted;
  games_.store_.write(
      [id = id_, wanted](db::Connection& connection) { db::set_wake_at(connection, id, wanted); },
      [](const auto&) {});
}

Task<> LiveGame::erase() {
  return until_done([this](const Done& done) {
    busy_ = true;
    const auto after = [this, self = shared_from_this(), done](const auto& deleted) {
      if (deleted) {
        tell_removed(audience_, *room_, games_);
        glimpse_.status = db::Status::over;
        if (const auto& earlier = *deleted) games_.reload(*earlier);
      }
      // Those who wait then find whatever the database holds.
      if (deleted || stored_) {
        room_.reset();
        load();
      } else {
        busy_ = false;
        resume();
      }
      done(deleted ? std::nullopt : std::optional{protocol::unavailable()});
    };
    games_.store_.write([id = id_](db::Connection& connection) { return db::delete_game(connection, id); },
                        after);
  });
}

bool LiveGame::is_idle(Instant now) const {
  if (busy_ || thinking_ || !waiting_.empty() || !audience_.empty()) return false;
  if (!room_ || room_->record().status == db::Status::over) return true;
  const auto deadline = room_->deadline();
  return now - last_used_ >= (stored_ ? stored_stay : unstored_stay) &&
         (!deadline || *deadline - now > stored_stay);
}

}  // namespace crownhead::server
