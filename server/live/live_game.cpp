#include "server/live/live_game.hpp"

#include <algorithm>
#include <variant>

#include "db/chat.hpp"
#include "db/games.hpp"
#include "server/app/core.hpp"
#include "server/features/bots/cpu_player.hpp"
#include "server/live/long_games.hpp"
#include "server/live/new_game.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/prefetch.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using protocol::Code;
using protocol::Refusal;

constexpr std::size_t longest_line = 20'000;
constexpr Millis pause_after_failure = 1s;
/// How long a game without followers stays in memory. One that is not stored yet is gone for good after that.
constexpr Millis stored_stay = 10s;
constexpr Millis unstored_stay = 5min;

/// What the reader gives: the room, or the record of a long game that is yet to be replayed.
struct Loaded {
  std::variant<protocol::Answer<Room>, db::GameRecord> game;
  db::Chat chat;
};

/// What a whole commit stores. It comes back with the seats as the database has them.
struct Committed {
  db::GameRecord game;
  std::optional<db::GameRecord> rematch;
};

/// Whether a stored wake-up still does for a new deadline. One that is a little early costs only a look.
bool wakes_in_time(std::optional<Instant> stored, std::optional<Instant> wanted, Instant now) {
  return stored == wanted ||
         (stored && wanted && *stored < *wanted && *wanted - *stored < 1min && *stored - now > 1min);
}

/// A client that follows as many games as it may stops following the finished ones.
void make_room(Client& client, const Settings& settings) {
  if (!settings.is_at(settings.limits.followed_games, client.games.size())) return;
  std::erase_if(client.games, [&](const auto& entry) {
    const bool finished = entry.second->glimpse().status == db::Status::over;
    if (finished) entry.second->remove(client);
    return finished;
  });
}

void tell_removed(const Audience& audience, const Room& room, const Core& core) {
  db::GameRecord record = room.record();
  if (record.status != db::Status::over) {
    // A program that knows nothing of removals must not wait for a move for ever.
    record.status = db::Status::over;
    record.result = rules::Result::aborted;
    record.reason = rules::Reason::aborted;
    record.ended_at = core.now();
    const Event end{Event::Kind::end, ++record.seq};
    audience.tell_all(share(event_message(Room{record, core.house_rules()}, end, core.now())));
  }
  audience.tell_all(share(protocol::begin_event("removed", {record.id, record.seq}).end_object().take()));
}

}  // namespace

LiveGame::LiveGame(Core& core, std::string id)
    : core_(core), id_(std::move(id)), audience_(id_, core.now()), last_used_(core.now()) {}

void LiveGame::open(db::GameRecord record, Condition condition, const Done& done) {
  room_ = Room::open(std::move(record), core_.house_rules(), core_.now());
  stored_ = false;
  if (room_->record().opponent == db::Opponent::person || room_->record().status == db::Status::over) {
    commit({}, true, std::move(condition), done);
    return;
  }
  schedule();
  done(std::nullopt);
}

void LiveGame::visit(Visit visit, const std::string& address) {
  prefetch(*this);
  last_used_ = core_.now();
  if (waiting_.size() >= longest_line) {
    visit(Refusal{Code::unavailable, "Too many requests are waiting for this game. Try again shortly."});
  } else if (room_ && !busy_ && waiting_.empty()) {
    visit(this);
  } else {
    waiting_.push_back(std::move(visit));
    if (!room_ && !busy_) load(address);
  }
}

void LiveGame::reload() {
  visit([](const protocol::Answer<LiveGame*>& game) {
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
  const auto read = [id = id_, house = core_.house_rules()](db::Connection& connection) -> Loaded {
    auto record = db::load_game(connection, id);
    if (!record) return {Refusal{Code::not_found, "There is no such game."}};
    db::Chat chat = db::keeps_chat(*record) ? db::load_chat(connection, id) : db::Chat{};
    if (is_long_game(*record)) return {std::move(*record), std::move(chat)};
    return {Room{std::move(*record), house}, std::move(chat)};
  };
  core_.store.read(read, [self = shared_from_this(), address](auto loaded) {
    if (!loaded) return self->on_load(protocol::unavailable(), {});
    const auto then = [self, chat = std::move(loaded->chat)](protocol::Answer<Room> room) {
      self->on_load(std::move(room), chat);
    };
    auto* record = get_if<db::GameRecord>(&loaded->game);
    record ? replay_long_game(self->core_, std::move(*record), address, then)
           : then(std::move(get<protocol::Answer<Room>>(loaded->game)));
  });
}

void LiveGame::on_load(protocol::Answer<Room> room, const db::Chat& chat) {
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
  if (!std::exchange(put_away_, false)) audience_.tell_state(*room_, core_.now());
}

/// A deadline moves when a setting is raised. Without this, the game would be woken each second until then.
void LiveGame::put_off_wake_up() {
  const auto wanted = room_->wake_at();
  if (!stored_wake_at_ || !wanted || *wanted - std::max(*stored_wake_at_, core_.now()) < 1min) return;
  stored_wake_at_ = wanted;
  core_.store.write(
      [id = id_, wanted](db::Connection& connection) { db::set_wake_at(connection, id, wanted); },
      [](const auto&) {});
}

void LiveGame::act(Actor actor, const protocol::Action& action, Instant at, std::optional<std::int64_t> seen,
                   Done done) {
  const Instant now = core_.now();
  at = std::min(at, now);  // Play time goes back when a commit fails.
  arrived_ = std::chrono::steady_clock::now() - (now - at);
  actor.away = audience_.away(now);
  const bool joins = holds_alternative<protocol::Join>(action);
  apply([&] { return room_->apply(actor, action, at, seen); }, std::move(done),
        joins ? may_be_seated(std::vector{actor.player}, core_.settings) : nullptr);
}

void LiveGame::amend(const db::Player& host, db::GameRecord wanted, Done done) {
  apply([&] { return room_->amend(host, std::move(wanted), core_.now()); }, std::move(done));
}

void LiveGame::apply(const std::function<Effects()>& change, Done done, Condition on_seating) {
  const db::Status status = room_->record().status;
  if (!stored_) before_storing_ = std::make_unique<db::GameRecord>(room_->record());
  Effects effects = change();
  if (effects.events.empty()) return done(effects.refusal);
  const bool new_terms = effects.events.back().kind == Event::Kind::terms;
  if (new_terms && !stored_) {
    // It is still a game without a move.
    tell(effects.events);
    schedule();
    return done(std::nullopt);
  }
  const bool whole = !stored_ || room_->record().status != status || effects.rematch_agreed || new_terms;
  // The events of a refused action are those of a deadline, which nothing stops.
  if (effects.refusal) on_seating = nullptr;
  commit(std::move(effects), whole, std::move(on_seating), std::move(done));
}

void LiveGame::commit(Effects effects, bool whole, Condition condition, Done done) {
  busy_ = true;
  effects_ = std::move(effects);
  done_ = std::move(done);
  const std::optional<Instant> wake_at = room_->record().wake_at;
  const bool moves_wake_at = whole || !wakes_in_time(stored_wake_at_, wake_at, core_.now());
  if (moves_wake_at) stored_wake_at_ = wake_at;
  if (!whole) {
    db::Progress progress = db::Progress::of(room_->record());
    progress.moves_wake_at = moves_wake_at;
    progress.timed = progress.timed && core_.games.is_first_to_store(progress.turn_started);
    core_.store.write([progress = std::move(progress)](
                          db::Connection& connection) { db::update_progress(connection, progress); },
                      [self = shared_from_this()](const auto& stored) {
                        stored ? self->on_commit(std::nullopt) : self->on_failed_commit();
                      });
    return;
  }

  Committed wanted{room_->record()};
  if (effects_.rematch_agreed) {
    wanted.rematch =
        Room::open(room_->make_rematch(random_id(), unix_now()), core_.house_rules(), core_.now()).record();
    if (core_.settings.private_games) wanted.rematch->is_private = true;
    wanted.game = room_->record();
    condition = may_be_seated(*wanted.rematch, core_.settings);
  }
  core_.store.write(
      [wanted = std::move(wanted), condition = std::move(condition),
       is_new = !stored_](db::Connection& connection) -> protocol::Answer<Committed> {
        if (auto refusal = condition ? condition(connection) : std::nullopt) return *refusal;
        Committed saved = wanted;
        is_new ? db::insert_game(connection, saved.game) : db::update_game(connection, saved.game);
        if (saved.rematch) db::insert_game(connection, *saved.rematch);
        return saved;
      },
      [self = shared_from_this()](auto written) {
        if (!written) return self->on_failed_commit();
        protocol::Answer<Committed>& saved = *written;
        if (!saved) return self->on_failed_commit(saved.error());
        self->room_->refresh_seats(saved->game.seats);
        self->on_commit(std::move(saved->rematch));
      });
}

void LiveGame::on_commit(std::optional<db::GameRecord> rematch) {
  prefetch(*this);
  for (const Client* player : audience_.players()) prefetch(*player);
  for (const rules::Path& path : room_->game().legal()) prefetch(path);
  const Effects effects = std::move(effects_);
  const Done done = std::move(done_);
  busy_ = false;
  stored_ = true;
  before_storing_.reset();
  core_.follow_store_health();
  tell(effects.events);
  spread_news(effects.events);
  if (rematch) open_rematch(std::move(*rematch));
  done(effects.refusal);
  resume();
}

void LiveGame::on_failed_commit(const Refusal& refusal) {
  const Done done = std::move(done_);
  busy_ = false;
  retry_at_ = core_.now() + pause_after_failure;
  room_.reset();
  if (const auto earlier = std::move(before_storing_))
    room_.emplace(std::move(*earlier), core_.house_rules());
  done(refusal);
  if (room_) {
    resume();
  } else if (!busy_) {
    load();
  }
}

void LiveGame::tell(const std::vector<Event>& events) {
  const Instant now = core_.now();
  for (const Event& event : events) {
    const bool new_turn = event.kind == Event::Kind::state || event.kind == Event::Kind::move;
    if (new_turn && room_->record().status == db::Status::playing) room_->restart_turn(now);
    if (event.kind == Event::Kind::state || event.kind == Event::Kind::terms) {
      audience_.reseat(*room_);
      audience_.tell_state(*room_, now);
    } else {
      audience_.tell_all(share(event_message(*room_, event, now)));
    }
    if (event.kind == Event::Kind::move) metrics::count_move(std::chrono::steady_clock::now() - arrived_);
  }
}

/// Call it before `schedule`, while the glimpse is still that from before the change.
void LiveGame::spread_news(const std::vector<Event>& events) const {
  const db::Status status = room_->record().status;
  if (status == db::Status::waiting) return;
  if (status != glimpse_.status)
    return core_.games.spread(*this, {status == db::Status::over ? News::Kind::end : News::Kind::start});
  if (events.empty() || events.back().kind == Event::Kind::terms) return;
  core_.games.spread(*this,
                     {events.back().kind == Event::Kind::offer ? News::Kind::offer : News::Kind::turn});
}

void LiveGame::open_rematch(db::GameRecord record) {
  const std::shared_ptr<LiveGame> next = core_.games.find_or_add(record.id);
  next->take_up(Room{std::move(record), core_.house_rules()});
  next->schedule();
  // A copy, as a client that follows too many games leaves this one on the way.
  for (Client* client : std::vector{audience_.players()}) next->welcome(*client);
  core_.games.spread(*next, {News::Kind::start});
}

void LiveGame::resume() {
  if (busy_) return;
  schedule();
  if (std::exchange(draining_, true)) return;
  while (!busy_ && room_ && !waiting_.empty()) {
    const Visit next = std::move(waiting_.front());
    waiting_.pop_front();
    next(this);
  }
  draining_ = false;
}

void LiveGame::schedule() {
  const Instant now = core_.now();
  const db::GameRecord& record = room_->record();
  const rules::Game& game = room_->game();
  presence_stale_ |= record.status != db::Status::playing || glimpse_.status != record.status;
  glimpse_ = {record.seq, record.status, game.ply(), game.position(),
              game.ply() > 0 ? std::optional{game.path_at(game.ply() - 1)} : std::nullopt};
  if (presence_stale_) recheck_presence();

  if (thinking_at_seq_ != record.seq) thinking_.reset();
  if (room_->cpu_owes_answer() && !thinking_ && now >= retry_at_) {
    thinking_at_seq_ = record.seq;
    thinking_ = ask_cpu(*core_.bots, *room_, now, [this, seq = record.seq](const protocol::Action& action) {
      visit([this, seq, action, at = core_.now()](const protocol::Answer<LiveGame*>& found) {
        if (!found || room_->record().seq != seq) return;
        thinking_.reset();
        act({cpu_player(room_->record().level)}, action, at, seq,
            [this](const std::optional<Refusal>& refusal) {
              if (!refusal || refusal->code == Code::unavailable || refusal->code == Code::game_over) return;
              // Every move that it has leads past the work limit, so the game could never go on.
              log::warn("The CPU resigns game " + id_ + ": " + refusal->message);
              act({cpu_player(room_->record().level)}, protocol::Resign{}, core_.now(), std::nullopt,
                  [](const auto&) {});
            });
      });
    });
    if (!thinking_) retry_at_ = now + pause_after_failure;
  }

  auto wake = room_->cpu_owes_answer() && !thinking_ ? retry_at_ : room_->deadline();
  // Play time stands still while the database fails, so a deadline that is near would be looked at without
  // end.
  const Instant earliest = core_.time_runs() ? retry_at_ : now + pause_after_failure;
  const auto due = wake ? std::optional{std::max(*wake, earliest)} : std::nullopt;
  // A timer that rings early only sets the next one, so most moves can leave it be.
  if (due && timer_ && timer_due_ <= core_.loop.now() + (*due - now)) return;
  timer_ = due ? core_.loop.after(*due - now, [this] { on_deadline(); }) : nullptr;
  if (due) timer_due_ = core_.loop.now() + (*due - now);
}

void LiveGame::on_deadline() {
  timer_.reset();
  visit([this, at = core_.now()](const protocol::Answer<LiveGame*>& found) {
    if (!found) return;
    apply([&] { return room_->tick(std::min(at, core_.now())); }, [](const auto&) {});
    if (!busy_) schedule();
  });
}

void LiveGame::welcome(Client& client) {
  if (!client.connected) return;
  audience_.add(client, *room_);
  if (!client.games.contains(id_)) make_room(client, core_.settings);
  client.games.emplace(id_, shared_from_this());
  audience_.update_presence(*room_, core_.now(), false, &client);
  audience_.welcome(client, *room_, core_.now());
}

void LiveGame::remove(Client& client) {
  last_used_ = core_.now();
  audience_.remove(client);
  recheck_presence();
}

void LiveGame::recheck_presence(bool flush) {
  presence_stale_ = !room_ || busy_;
  if (!presence_stale_) audience_.update_presence(*room_, core_.now(), flush);
}

void LiveGame::chat(const Client& from, const std::string& text, Done done) {
  const auto side = audience_.is_player(from) ? room_->side_of(from.player->id) : std::nullopt;
  const auto say = [this, player = *from.player, side, text] {
    audience_.chat(player, side.has_value(), text, *room_);
    if (side) core_.games.spread(*this, {News::Kind::chat, side});
  };
  if (!side || !db::keeps_chat(room_->record())) {
    say();
    return done(std::nullopt);
  }
  busy_ = true;
  core_.store.write([id = id_, line = db::ChatLine{*side, text}](
                        db::Connection& connection) { db::add_chat_line(connection, id, line); },
                    [self = shared_from_this(), say, done = std::move(done)](const auto& stored) {
                      self->busy_ = false;
                      if (stored) say();
                      done(stored ? std::nullopt : std::optional{protocol::unavailable()});
                      self->resume();
                    });
}

void LiveGame::show_player_as(const db::Player& player) {
  auto seats = room_->record().seats;
  for (auto& seat : seats.values) {
    if (seat && seat->player.id == player.id) seat->player = player;
  }
  if (seats == room_->record().seats) return;
  room_->refresh_seats(seats);
  audience_.tell_state(*room_, core_.now());
}

void LiveGame::erase(Done done) {
  busy_ = true;
  core_.store.write([id = id_](db::Connection& connection) { return db::delete_game(connection, id); },
                    [this, self = shared_from_this(), done = std::move(done)](const auto& deleted) {
                      if (deleted) {
                        tell_removed(audience_, *room_, core_);
                        glimpse_.status = db::Status::over;
                        if (const auto& earlier = *deleted) core_.games.find_or_add(*earlier)->reload();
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
