// How a live game changes: each change is stored, and then told.
#include "server/live/live_game.hpp"

#include <algorithm>
#include <variant>

#include <fmt/core.h>

#include "db/games.hpp"
#include "server/live/live_games.hpp"
#include "server/live/new_game.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/offered_variants.hpp"
#include "server/runtime/prefetch.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_line = 20'000;
constexpr Millis pause_after_failure = 1s;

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

/// By taking the free seat of an invitation, or by a rematch.
bool leads_to_new_game(const Room& room, const db::Player& player, const protocol::Action& action) {
  const db::Status status = room.record().status;
  if (status == db::Status::waiting)
    return holds_alternative<protocol::Join>(action) && !room.side_of(player.id);
  return status == db::Status::over && asks_for_rematch(action) && room.side_of(player.id);
}

}  // namespace

Task<> until_done(std::function<void(const LiveGame::Done&)> work) {
  return Task<>{[work = std::move(work)](const Then<>& then) {
    work([then](const std::optional<Refusal>& refusal) { then(as_answer(refusal)); });
  }};
}

LiveGame::LiveGame(LiveGames& games, std::string id)
    : games_(games), id_(std::move(id)), audience_(id_, games.now()), last_used_(games.now()) {}

void LiveGame::open(db::GameRecord record, Condition condition, const Done& done) {
  room_ = Room::open(std::move(record), games_.house_rules(), games_.now());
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
  last_used_ = games_.now();
  if (waiting_.size() >= longest_line) {
    visit(Refusal{Code::unavailable, "game.line_full"_key});
  } else if (room_ && !busy_ && waiting_.empty()) {
    visit(this);
  } else {
    waiting_.push_back(std::move(visit));
    if (!room_ && !busy_) load(address);
  }
}

void LiveGame::act(Actor actor, const protocol::Action& action, Instant at, std::optional<std::int64_t> seen,
                   Done done) {
  if (leads_to_new_game(*room_, actor.player, action)) {
    if (const auto refusal = refuse_unoffered(games_.settings_, room_->record().variant))
      return done(refusal);
  }
  const Instant now = games_.now();
  at = std::min(at, now);  // Play time goes back when a commit fails.
  arrived_ = std::chrono::steady_clock::now() - (now - at);
  actor.away = audience_.away(now);
  const bool joins = holds_alternative<protocol::Join>(action);
  apply([&] { return room_->apply(actor, action, at, seen); }, std::move(done),
        joins ? games_.admission_.may_be_seated(std::vector{actor.player}) : nullptr);
}

Task<> LiveGame::act(db::Player player, protocol::Action action) {
  return until_done([this, player = std::move(player), action = std::move(action)](const Done& done) {
    act({player}, action, games_.now(), std::nullopt, done);
  });
}

Task<> LiveGame::amend(db::Player host, db::GameRecord wanted) {
  return until_done([this, host = std::move(host), wanted = std::move(wanted)](const Done& done) {
    apply([&] { return room_->amend(host, wanted, games_.now()); }, done);
  });
}

Task<> LiveGame::rule(Ruling ruling, Condition condition) {
  return until_done([this, ruling, condition = std::move(condition)](const Done& done) {
    apply([&] { return room_->rule(ruling, games_.now()); }, done, condition);
  });
}

void LiveGame::apply(const std::function<Effects()>& change, Done done, Condition condition) {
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
  if (effects.refusal) condition = nullptr;
  commit(std::move(effects), whole, std::move(condition), std::move(done));
}

void LiveGame::commit(Effects effects, bool whole, Condition condition, Done done) {
  busy_ = true;
  effects_ = std::move(effects);
  done_ = std::move(done);
  const std::optional<Instant> wake_at = room_->record().wake_at;
  const bool moves_wake_at = whole || !wakes_in_time(stored_wake_at_, wake_at, games_.now());
  if (moves_wake_at) stored_wake_at_ = wake_at;
  if (whole) return commit_whole(std::move(condition));
  db::Progress progress = db::Progress::of(room_->record());
  progress.moves_wake_at = moves_wake_at;
  progress.timed = progress.timed && games_.is_first_to_store(progress.turn_started);
  games_.store_.write([progress = std::move(progress)](
                          db::Connection& connection) { db::update_progress(connection, progress); },
                      [self = shared_from_this()](const auto& stored) {
                        stored ? self->on_commit(std::nullopt) : self->on_failed_commit();
                      });
}

void LiveGame::commit_whole(Condition condition) {
  const bool ends =
      room_->record().status == db::Status::over && (!stored_ || glimpse_.status != db::Status::over);
  const auto hook = games_.end_hooks_.find(room_->record().origin.kind);
  Committed wanted{room_->record()};
  if (effects_.rematch_agreed) {
    wanted.rematch =
        Room::open(room_->make_rematch(random_id(), unix_now()), games_.house_rules(), games_.now()).record();
    if (games_.settings_.private_games) wanted.rematch->is_private = true;
    wanted.game = room_->record();
    condition = games_.admission_.may_be_seated(*wanted.rematch);
  }
  games_.store_.write(
      [wanted = std::move(wanted), condition = std::move(condition), is_new = !stored_,
       on_end = ends && hook != games_.end_hooks_.end() ? hook->second : nullptr](
          db::Connection& connection) -> Answer<Committed> {
        if (auto refusal = condition ? condition(connection) : std::nullopt) return *refusal;
        Committed saved = wanted;
        is_new ? db::insert_game(connection, saved.game) : db::update_game(connection, saved.game);
        if (on_end) on_end(connection, saved.game);
        if (saved.rematch) db::insert_game(connection, *saved.rematch);
        return saved;
      },
      [self = shared_from_this()](auto written) {
        if (!written) return self->on_failed_commit();
        Answer<Committed>& saved = *written;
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
  games_.clock_.follow_store_health();
  tell(effects.events);
  spread_news(effects.events);
  if (rematch) open_rematch(std::move(*rematch));
  done(effects.refusal);
  resume();
}

void LiveGame::on_failed_commit(const Refusal& refusal) {
  const Done done = std::move(done_);
  busy_ = false;
  retry_at_ = games_.now() + pause_after_failure;
  room_.reset();
  if (const auto earlier = std::move(before_storing_))
    room_.emplace(std::move(*earlier), games_.house_rules());
  done(refusal);
  if (room_) {
    resume();
  } else if (!busy_) {
    load();
  }
}

void LiveGame::tell(const std::vector<Event>& events) {
  const Instant now = games_.now();
  for (const Event& event : events) {
    const bool new_turn = event.kind == Event::Kind::state || event.kind == Event::Kind::move;
    if (new_turn && room_->record().status == db::Status::playing) room_->restart_turn(now);
    if (event.kind == Event::Kind::state || event.kind == Event::Kind::terms) {
      audience_.reseat(*room_);
      audience_.tell_state(*room_, now);
    } else {
      audience_.tell_all(event.seq, share(event_message(*room_, event, now)));
    }
    if (event.kind == Event::Kind::move) metrics::count_move(std::chrono::steady_clock::now() - arrived_);
  }
}

/// Call it before `schedule`, while the glimpse is still that from before the change.
void LiveGame::spread_news(const std::vector<Event>& events) const {
  const db::Status status = room_->record().status;
  if (status == db::Status::waiting) return;
  if (status != glimpse_.status)
    return games_.spread(*this, {status == db::Status::over ? News::Kind::end : News::Kind::start});
  if (events.empty() || events.back().kind == Event::Kind::terms) return;
  games_.spread(*this, {events.back().kind == Event::Kind::offer ? News::Kind::offer : News::Kind::turn});
}

void LiveGame::open_rematch(db::GameRecord record) {
  const std::shared_ptr<LiveGame> next = games_.find_or_add(record.id);
  next->take_up(Room{std::move(record), games_.house_rules()});
  next->schedule();
  // A copy, as a client that follows too many games leaves this one on the way.
  for (Client* client : std::vector{audience_.players()}) next->welcome(*client);
  games_.spread(*next, {News::Kind::start});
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
  const Instant now = games_.now();
  const db::GameRecord& record = room_->record();
  const rules::Game& game = room_->game();
  presence_stale_ |= record.status != db::Status::playing || glimpse_.status != record.status;
  glimpse_ = {record.seq, record.status, game.ply(), game.position(),
              game.ply() > 0 ? std::optional{game.path_at(game.ply() - 1)} : std::nullopt};
  if (presence_stale_) recheck_presence();

  if (thinking_at_seq_ != record.seq) thinking_.reset();
  if (room_->cpu_owes_answer() && !thinking_ && now >= retry_at_) ask_cpu();

  auto wake = room_->cpu_owes_answer() && !thinking_ ? retry_at_ : room_->deadline();
  // Play time stands still while the database fails, so a deadline that is near would be looked at without
  // end.
  const Instant earliest = games_.clock_.runs() ? retry_at_ : now + pause_after_failure;
  const auto due = wake ? std::optional{std::max(*wake, earliest)} : std::nullopt;
  // A timer that rings early only sets the next one, so most moves can leave it be.
  if (due && timer_ && timer_due_ <= games_.loop_.now() + (*due - now)) return;
  timer_ = due ? games_.loop_.after(*due - now, [this] { on_deadline(); }) : nullptr;
  if (due) timer_due_ = games_.loop_.now() + (*due - now);
}

void LiveGame::ask_cpu() {
  thinking_at_seq_ = room_->record().seq;
  thinking_ =
      games_.cpu_(*room_, games_.now(), [this, seq = thinking_at_seq_](const protocol::Action& action) {
        visit([this, seq, action, at = games_.now()](const Answer<LiveGame*>& found) {
          if (!found || room_->record().seq != seq) return;
          thinking_.reset();
          act({cpu_player(room_->record().level)}, action, at, seq,
              [this](const std::optional<Refusal>& refusal) {
                if (!refusal || refusal->code == Code::unavailable || refusal->code == Code::game_over)
                  return;
                // Every move that it has leads past the work limit, so the game could never go on.
                log::warn(fmt::format("The CPU resigns game {}: {}", id_, refusal->message));
                act(cpu_player(room_->record().level), protocol::Resign{}).start();
              });
        });
      });
  if (!thinking_) retry_at_ = games_.now() + pause_after_failure;
}

void LiveGame::on_deadline() {
  timer_.reset();
  visit([this, at = games_.now()](const Answer<LiveGame*>& found) {
    if (!found) return;
    apply([&] { return room_->tick(std::min(at, games_.now())); }, [](const auto&) {});
    if (!busy_) schedule();
  });
}

}  // namespace crownhead::server
