#include "server/features/accounts/departures.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "db/accounts.hpp"
#include "db/archive.hpp"
#include "db/handover.hpp"
#include "db/players.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/runtime/stride.hpp"

namespace crownhead::server {
namespace {

constexpr Millis pause_before_resuming{1'000};
constexpr Millis pause_before_retrying{10'000};
constexpr int games_a_stride = 20;

const protocol::Action aborting = protocol::Abort{};
const protocol::Action resigning = protocol::Resign{};

}  // namespace

Departures::Departures(Startup& startup, Loop& loop, Database& database, Online& online, LiveGames& games,
                       Identities& identities)
    : startup_(startup),
      loop_(loop),
      database_(database),
      online_(online),
      games_(games),
      identities_(identities) {
  startup.then([this] { resume_after(pause_before_resuming); });
}

Task<> Departures::begin(db::Player player, db::Departure departure, Condition condition,
                         std::optional<std::int64_t> until) {
  const auto begun =
      co_await attempt(database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
        db::add_player(connection, player);
        if (departure.kind == Kind::handover &&
            (db::standing_of(connection, player.id).deleted || db::load_account(connection, player.id)))
          return not_allowed("handover.done"_key);
        if (auto refusal =
                departure.kind == Kind::deletion ? keep_last_admin(connection, player.id) : std::nullopt)
          return refusal;
        if (auto refusal = condition ? condition(connection) : std::nullopt) return refusal;
        db::begin_departure(connection, departure, until);
        if (departure.kind == Kind::deletion) db::revoke_sessions_but(connection, player.id, "");
        return std::nullopt;
      }));
  // The commit may be on disk all the same.
  if (!begun && begun.error().code == Code::unavailable) resume_after(pause_before_retrying);
  if (!begun) co_return begun;
  departure.kind == Kind::ban ? identities_.on_banned(player.id) : identities_.on_gone(player.id);
  co_return co_await carry_out(departure);
}

Task<> Departures::carry_out(db::Departure departure) {
  under_way_.push_back(departure);
  const auto done = co_await attempt(see_to_games(departure));
  under_way_.erase(std::ranges::find(under_way_, departure));
  if (!done) resume_after(pause_before_retrying);
  co_return Nothing{};
}

Task<> Departures::see_to_games(db::Departure departure) {
  if (departure.kind == Kind::ban) {
    const auto games = co_await database_.browse(
        [&](db::Connection& connection) { return db::invitations_of(connection, departure.player); });
    co_await walk(games, departure.player, &Departures::withdraw);
  } else if (departure.kind == Kind::deletion) {
    co_await erase_account(departure.player);
  } else {
    co_await hand_over_all(departure);
  }
  co_return co_await database_.write(
      [&](db::Connection& connection) { db::end_departure(connection, departure); });
}

Task<> Departures::erase_account(std::string player) {
  // The games end first, while the account can still lose them, so that opponents get their points. One that
  // is damaged must not keep the account in being.
  const auto ended = co_await attempt(give_up_games(player));
  if (!ended && !database_.store.healthy()) co_return ended;
  const db::Player shown = co_await database_.write(
      [&](db::Connection& connection) { return db::delete_account(connection, player); });
  identities_.on_renamed(shown);
  for (const auto& hook : identities_.on_deletion) hook();
  // Games in memory still hold the stored chat that went with the account.
  for (const auto& entry : games_.all()) {
    LiveGame& game = *entry.second;
    const auto side = game.record() != nullptr ? game.room().side_of(player) : std::nullopt;
    if (side && game.audience().lines_written_by(*side) > 0) game.reload();
  }
  // A game may have begun meanwhile.
  co_return co_await give_up_games(player);
}

/// Until a game in memory is loaded again, a commit of it can put the guest back in the seat. So this goes on
/// until a stride finds nothing left.
Task<> Departures::hand_over_all(db::Departure departure) {
  const std::string& heir = departure.heir.value();
  while (true) {
    auto handed = co_await database_.write([&](db::Connection& connection) {
      auto games = db::hand_over_games(connection, departure.player, heir, games_a_stride);
      const bool any =
          !games.empty() || db::hand_over_uploads(connection, departure.player, heir, games_a_stride) > 0;
      return any ? std::optional{std::move(games)} : std::nullopt;
    });
    if (!handed) co_return co_await give_up_games(departure.player);
    std::erase_if(*handed, [this](const std::string& id) { return !games_.all().contains(id); });
    // A game that fails to load has no seats in memory.
    static_cast<void>(co_await attempt(walk(*handed, departure.player, &Departures::reload_seats)));
  }
}

void Departures::resume_after(Millis pause) {
  if (startup_.done()) timer_ = loop_.after(pause, [this] { resume().start(); });
}

Task<> Departures::resume() {
  const auto departures = co_await attempt(database_.browse(&db::unfinished_departures));
  if (!departures) {
    resume_after(pause_before_retrying);
    co_return departures.error();
  }
  for (const db::Departure& departure : *departures) {
    if (std::ranges::find(under_way_, departure) == under_way_.end()) carry_out(departure).start();
  }
  co_return Nothing{};
}

Task<> Departures::walk(std::vector<std::string> games, std::string player, Step step) {
  bool all_well = true;
  for (auto next = games.begin(); next != games.end() && (all_well || database_.store.healthy());) {
    std::vector<Task<>> steps;
    while (next != games.end() && steps.size() < games_a_stride)
      steps.push_back((this->*step)(*next++, {player}));
    const bool went_well = co_await take_stride(loop_, std::move(steps));
    all_well = all_well && went_well;
  }
  if (!all_well) co_return protocol::unavailable();
  co_return Nothing{};
}

Task<> Departures::give_up_games(std::string player) {
  const auto games = co_await database_.browse(
      [&](db::Connection& connection) { return db::unfinished_games_of(connection, player); });
  co_return co_await walk(games, player, &Departures::give_up);
}

/// A game that is too far on to be aborted is resigned. One that may not be aborted is forfeited until then.
Task<> Departures::give_up(std::string game, db::Player player) {
  LiveGame* live = co_await games_.reach(game);
  auto ended = co_await attempt(live->act(player, aborting));
  if (!ended && ended.error().code == Code::not_allowed) {
    live = co_await games_.reach(game);
    const db::GameRecord& record = live->room().record();
    const CallOff forfeit{db::AbortCause::absence, live->room().side_of(player.id)};
    const bool unplayed = record.ply < record.opening_plies + 2 && record.origin.has(db::Origin::no_abort);
    Task<> ending = unplayed ? live->rule(forfeit) : live->act(player, resigning);
    ended = co_await attempt(std::move(ending));
  }
  co_return only_failures(ended);
}

Task<> Departures::withdraw(std::string game, db::Player player) {
  LiveGame* live = co_await games_.reach(game);
  if (live->room().record().status != db::Status::waiting) co_return Nothing{};
  co_return only_failures(co_await attempt(live->act(player, aborting)));
}

/// Brings a game in memory in line with its new seats on disk.
Task<> Departures::reload_seats(std::string game, db::Player guest) {
  LiveGame* live = co_await games_.reach(game);
  live->reload();
  live = co_await games_.reach(game);
  // The guest's sockets are closing, and must not pass for a player's until they have.
  for (Client* client : online_.clients_of(guest.id)) {
    if (client->games.erase(game) > 0) live->remove(*client);
  }
  co_return Nothing{};
}

}  // namespace crownhead::server
