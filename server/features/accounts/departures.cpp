#include "server/features/accounts/departures.hpp"

#include <algorithm>

#include "db/accounts.hpp"
#include "db/archive.hpp"
#include "db/handover.hpp"
#include "db/players.hpp"
#include "server/app/core.hpp"
#include "server/features/accounts/game_walk.hpp"

namespace crownhead::server {
namespace {

using protocol::Answer;
using protocol::Code;
using protocol::Refusal;
using DepartureKind = db::Departure::Kind;
using WentWell = std::function<void(bool)>;

constexpr Millis pause_before_resuming{1'000};
constexpr Millis pause_before_retrying{10'000};

/// Any other refusal means that the game has ended by itself.
LiveGame::Done failures_to(const LiveGame::Done& done) {
  return [done](const std::optional<Refusal>& refusal) {
    done(refusal && refusal->code == Code::unavailable ? refusal : std::nullopt);
  };
}

/// A game that is too far on to be aborted is resigned.
void give_up_game(Core& core, const db::Player& player, LiveGame& game, const LiveGame::Done& done) {
  game.act({player}, protocol::Abort{}, core.now(), std::nullopt,
           [&core, player, id = game.id(), done](const std::optional<Refusal>& refusal) {
             if (!refusal || refusal->code != Code::not_allowed) return done(refusal);
             core.games.visit(id, [&core, player, done](const Answer<LiveGame*>& again) {
               again ? (*again)->act({player}, protocol::Resign{}, core.now(), std::nullopt, done)
                     : done(again.error());
             });
           });
}

template <class List>
void walk_games_of(Core& core, const std::string& player, List list, const GameStep& step,
                   const WentWell& then) {
  core.store.browse(
      [player, list](db::Connection& connection) { return list(connection, player); },
      [&core, step, then](const auto& ids) { ids ? walk_games(core, *ids, step, then) : then(false); });
}

void give_up_games(Core& core, const std::string& player, const WentWell& then) {
  const auto give_up = [&core, player](LiveGame& game, const LiveGame::Done& done) {
    give_up_game(core, db::Player{player}, game, failures_to(done));
  };
  walk_games_of(core, player, &db::unfinished_games_of, give_up, then);
}

void withdraw_invitations(Core& core, const std::string& player, const WentWell& then) {
  const auto withdraw = [&core, player](LiveGame& game, const LiveGame::Done& done) {
    if (game.room().record().status != db::Status::waiting) return done(std::nullopt);
    game.act({db::Player{player}}, protocol::Abort{}, core.now(), std::nullopt, failures_to(done));
  };
  walk_games_of(core, player, &db::invitations_of, withdraw, then);
}

/// Games in memory still hold the stored chat that went with the account.
void forget_chat_of(const Core& core, const std::string& player) {
  for (const auto& [id, game] : core.games.all()) {
    const db::GameRecord* record = game->record();
    const auto side = record != nullptr ? game->room().side_of(player) : std::nullopt;
    if (side && game->audience().lines_written_by(*side) > 0) game->reload();
  }
}

void erase_account(Core& core, const std::string& player, const WentWell& then) {
  // The games end first, while the account can still lose them, so that opponents get their points. One that
  // is damaged must not keep the account in being.
  give_up_games(core, player, [&core, player, then](bool all_ended) {
    if (!all_ended && !core.store.healthy()) return then(false);
    core.store.write([player](db::Connection& connection) { return db::delete_account(connection, player); },
                     [&core, player, then](const auto& shown) {
                       if (!shown) return then(false);
                       core.identities.on_renamed(*shown);
                       forget_chat_of(core, player);
                       // A game may have begun meanwhile.
                       give_up_games(core, player, then);
                     });
  });
}

/// Brings a game in memory in line with its new seats on disk.
void reload_seats(Core& core, const std::string& guest, LiveGame& game, const LiveGame::Done& done) {
  game.reload();
  core.games.visit(game.id(), [&core, guest, done](const Answer<LiveGame*>& loaded) {
    if (!loaded) return done(loaded.error());
    // The guest's sockets are closing, and must not pass for a player's until they have.
    for (Client* client : core.online.clients_of(guest)) {
      if (client->games.erase((*loaded)->id()) > 0) (*loaded)->remove(*client);
    }
    done(std::nullopt);
  });
}

/// Until a game in memory is loaded again, a commit of it can put the guest back in the seat. So this goes on
/// until a stride finds nothing left.
void hand_over_all(Core& core, const db::Departure& departure, const WentWell& then) {
  const auto hand_over_some = [departure](db::Connection& connection) {
    const std::string& heir = departure.heir.value();
    auto games = db::hand_over_games(connection, departure.player, heir, games_a_stride);
    const bool any =
        !games.empty() || db::hand_over_uploads(connection, departure.player, heir, games_a_stride) > 0;
    return std::pair{any, std::move(games)};
  };
  core.store.write(hand_over_some, [&core, departure, then](auto handed) {
    if (!handed) return then(false);
    if (!handed->first) return give_up_games(core, departure.player, then);
    std::vector<std::string> in_memory = std::move(handed->second);
    std::erase_if(in_memory, [&core](const std::string& id) { return !core.games.all().contains(id); });
    // A game that fails to load has no seats in memory.
    walk_games(core, std::move(in_memory), std::bind_front(reload_seats, std::ref(core), departure.player),
               [&core, departure, then](bool) { hand_over_all(core, departure, then); });
  });
}

}  // namespace

Departures::Departures(Core& core) : core_(core) { resume_after(pause_before_resuming); }

void Departures::ban(const db::Player& player, const Done& done) {
  begin(player, {player.id, DepartureKind::ban}, done);
}

void Departures::delete_account(const db::Player& player, const Done& done) {
  begin(player, {player.id, DepartureKind::deletion}, done);
}

void Departures::hand_over(const db::Player& guest, const db::Player& account, const Done& done) {
  begin(guest, {guest.id, DepartureKind::handover, account.id}, done);
}

void Departures::begin(const db::Player& player, const db::Departure& departure, const Done& done) {
  const auto shut_out = [player, departure](db::Connection& connection) -> std::optional<Refusal> {
    db::add_player(connection, player);
    if (departure.kind == DepartureKind::handover &&
        (db::standing_of(connection, player.id).deleted || db::load_account(connection, player.id))) {
      return Refusal{Code::not_allowed, "This guest's games belong to an account already."};
    }
    db::begin_departure(connection, departure);
    if (departure.kind == DepartureKind::deletion) db::revoke_sessions_but(connection, player.id, "");
    return std::nullopt;
  };
  core_.store.write(shut_out, [this, departure, done](const auto& refusal) {
    if (!refusal) {
      // The commit may be on disk all the same.
      resume_after(pause_before_retrying);
      return done(protocol::unavailable());
    }
    if (*refusal) return done(*refusal);
    departure.kind == DepartureKind::ban ? core_.identities.on_banned(departure.player)
                                         : core_.identities.on_gone(departure.player);
    carry_out(departure, [done] { done(std::nullopt); });
  });
}

void Departures::carry_out(const db::Departure& departure, const std::function<void()>& then) {
  under_way_.push_back(departure);
  const Then finish = [this, departure, then](bool all_well) {
    under_way_.erase(std::find(under_way_.begin(), under_way_.end(), departure));
    if (!all_well) resume_after(pause_before_retrying);
    then();
  };
  see_to_games(departure, [this, departure, finish](bool all_well) {
    if (!all_well) return finish(false);
    core_.store.write([departure](db::Connection& connection) { db::end_departure(connection, departure); },
                      [finish](const auto& stored) { finish(static_cast<bool>(stored)); });
  });
}

void Departures::see_to_games(const db::Departure& departure, const Then& then) {
  switch (departure.kind) {
    case DepartureKind::ban:
      return withdraw_invitations(core_, departure.player, then);
    case DepartureKind::deletion:
      return erase_account(core_, departure.player, then);
    case DepartureKind::handover:
      return hand_over_all(core_, departure, then);
  }
}

void Departures::resume_after(Millis pause) {
  timer_ = core_.loop.after(pause, [this] {
    if (!core_.started()) return resume_after(pause_before_resuming);
    core_.store.browse(&db::unfinished_departures, [this](const auto& departures) {
      if (!departures) return resume_after(pause_before_retrying);
      for (const db::Departure& departure : *departures) {
        if (std::find(under_way_.begin(), under_way_.end(), departure) == under_way_.end())
          carry_out(departure, [] {});
      }
    });
  });
}

}  // namespace crownhead::server
