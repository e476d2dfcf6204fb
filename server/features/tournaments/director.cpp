#include "server/features/tournaments/director.hpp"

#include <algorithm>

#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/agenda.hpp"
#include "server/features/tournaments/founding.hpp"
#include "server/live/whereabouts.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/offered_variants.hpp"

namespace crownhead::server {

Director::Director(Startup& startup, const Settings& settings, Loop& loop, Database& database,
                   const Online& online, LiveGames& games, Registry& registry, Pairer& pairer,
                   Starter& starter, TournamentFollowers& followers)
    : settings_(settings),
      loop_(loop),
      database_(database),
      online_(online),
      registry_(registry),
      pairer_(pairer),
      starter_(starter),
      followers_(followers) {
  startup.then([this] { tick(); });
  registry.on_change = [this](const std::string& id) { poke(id); };
  games.listen([this](const LiveGame& game, const News& news) {
    const db::Origin& origin = game.room().record().origin;
    if (news.kind == News::Kind::end && origin.kind == db::tournament_origin) poke(origin.id);
  });
}

void Director::tick() {
  ticker_ = loop_.after(std::chrono::seconds{1}, [this] { tick(); });
  if (std::exchange(looking_, true)) return;
  database_
      .read([](db::Connection& connection) {
        metrics::set(metrics::Level::tournaments, db::count_tournaments(connection, db::Phase::running));
        return db::tournaments_due(connection, unix_now());
      })
      .start([this](const Answer<std::vector<std::string>>& due) {
        looking_ = false;
        for (const std::string& id : due ? *due : std::vector<std::string>{}) poke(id);
      });
}

void Director::poke(const std::string& id) {
  // A command that borrows the database leaves all this to the next server.
  if (!ticker_) return;
  Run& run = runs_[id];
  run.wanted = true;
  if (!run.in_pass && !run.rest)
    run.rest = loop_.after(Millis{0}, [this, id] { begin_pass(std::string{id}); });
}

Task<> Director::settle(std::string id) {
  return Task<>{[this, id = std::move(id)](Then<> then) {
    Run& run = runs_[id];
    run.wanted = true;
    run.waiting.push_back(std::move(then));
    if (!run.in_pass) begin_pass(id);
  }};
}

void Director::begin_pass(const std::string& id) {
  Run& run = runs_.at(id);
  if (!std::exchange(run.wanted, false)) return void(runs_.erase(id));
  run.rest.reset();
  run.in_pass = true;
  pass(id).start([this, id, began = loop_.now(),
                  served = std::exchange(run.waiting, {})](const Answer<Nothing>& done) {
    Run& ended = runs_.at(id);
    ended.in_pass = false;
    // A large tournament takes long to read, and so gets a bounded share of the time.
    const Millis rest = done ? std::clamp(4 * (loop_.now() - began), Millis{20}, Millis{1000}) : Millis{1000};
    ended.rest =
        loop_.after(ended.waiting.empty() ? rest : Millis{0}, [this, id] { begin_pass(std::string{id}); });
    for (const Then<>& then : served) then(Nothing{});
  });
}

Task<> Director::pass(std::string id) {
  const auto found = co_await attempt(registry_.view(id));
  if (!found) {
    if (found.error().code == Code::not_found) followers_.tell_removed(id);
    co_return found.error();
  }
  SharedView view = *found;
  const std::int64_t examined = view->tournament.version;
  followers_.publish(*view);
  co_await starter_.mend_games(*view);
  const auto advanced = co_await attempt(advance(*view));
  if (advanced && *advanced) view = co_await registry_.view(id);
  co_await starter_.start_games(*view);
  co_await advanced;
  const auto due = next_due(*view);
  // Each change makes it due at once, so that need not be stored again.
  const bool is_known = view->tournament.status == view->status && view->tournament.due_at == 0 && due == 0;
  if (is_known) co_return Nothing{};
  co_return co_await database_.write([&](db::Connection& connection) {
    db::put_tournament_by(connection, id, examined, view->status, due);
  });
}

Task<bool> Director::advance(const View& view) {
  const std::int64_t now = unix_now();
  const auto change = [&](auto work) {
    return registry_.change(the_operator(), view.tournament.id, work).map([](Nothing) { return true; });
  };
  if (repeat_due(view).value_or(now + 1) <= now) {
    const auto step = is_offered(settings_, view.plan().terms.variant) ? &found_repeat : &end_series;
    co_return co_await change(step);
  }
  if (const auto boards = play_off_changes(view); !boards.empty()) {
    co_await registry_.change_from(the_operator(), view, [&](db::Connection& connection, db::Tournament&) {
      for (const db::Board& board : boards) db::save_board(connection, board);
    });
    co_return true;
  }
  if (view.tournament.paused_at || view.stage == competition::Stage::over) co_return false;
  if (view.format().has_rounds() || view.rounds.empty() || !view.rounds.front().started)
    co_return co_await advance_round(view);
  if (view.tournament.ends_at && *view.tournament.ends_at <= now) {
    co_return co_await change(
        [](db::Connection& connection, db::Tournament& tournament) -> std::optional<Refusal> {
          if (tournament.ended || tournament.paused_at ||
              tournament.ends_at.value_or(unix_now() + 1) > unix_now())
            return has_moved_on();
          tournament.ended = true;
          note_act(connection, the_operator(), tournament, {"finish"});
          return std::nullopt;
        });
  }
  const auto waiting = ready_to_play(view, now, [this](const std::string& player) {
    return !online_.clients_of(player).empty() &&
           game_in_hand(online_, player,
                        [](const db::GameRecord& game) { return db::is_real_time(game.clock); }) == nullptr;
  });
  if (waiting.empty()) co_return false;
  co_return co_await pairer_.pair_waiting(view, waiting);
}

Task<bool> Director::advance_round(const View& view) {
  if (const auto at = round_due(view); !at || *at > unix_now()) co_return false;
  if (view.stage == competition::Stage::round_in_play) {
    co_await pairer_.start_round(the_operator(), view, std::ssize(view.rounds));
    co_return true;
  }
  const Pairer::Wish wish;
  const auto paired = co_await attempt(pairer_.pair_round(the_operator(), view, wish));
  if (paired) co_return true;
  if (paired.error().code == Code::unavailable || paired.error().key == has_moved_on().key)
    co_return paired.error();
  co_await registry_.change_from(the_operator(), view,
                                 [](db::Connection&, db::Tournament& tournament) { tournament.held = true; });
  co_return true;
}

}  // namespace crownhead::server
