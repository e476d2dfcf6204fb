#include "server/features/accounts/sanctions.hpp"

#include "db/account_name.hpp"
#include "db/accounts.hpp"
#include "db/departures.hpp"
#include "db/players.hpp"
#include "rules/quote.hpp"
#include "server/app/core.hpp"
#include "server/features/archive/removal.hpp"
#include "server/live/new_game.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using protocol::Answer;
using protocol::Code;
using protocol::Refusal;
using WithPlayer = std::function<void(const db::Player&)>;

std::string label(const db::Player& player) { return rules::quote(player.name) + " (" + player.id + ")"; }

Refusal taken_name(const std::string& name) {
  return {Code::not_allowed, "The name " + rules::quote(name) + " is taken, or looks like one that is."};
}

/// Logs what was done, and answers with it.
void conclude(const CommandDone& done, const Core& core, const std::string& sentence) {
  if (core.started()) log::info("Operator: " + sentence);
  done(sentence);
}

void with_player(Core& core, const std::string& name, const CommandDone& done, const WithPlayer& then) {
  core.store.read([name](db::Connection& connection) { return db::find_player(connection, name); },
                  [&core, name, done, then](const auto& found) {
                    if (!found) return done(protocol::unavailable());
                    if (*found) return then(**found);
                    // A guest who has not played yet is not stored.
                    const auto clients = core.online.clients_of(name);
                    if (!clients.empty()) return then(db::Player{*clients.front()->player});
                    done(Refusal{Code::not_found, "There is no player " + rules::quote(name) +
                                                      ". Give an account's name, or a guest's id."});
                  });
}

void add_account(Core& core, const Arguments& arguments, const CommandDone& done) {
  const db::Player player{random_id(), db::tidy_name(arguments[0]),
                          arguments[2] == "bot" ? db::PlayerKind::bot : db::PlayerKind::account};
  if (const auto fault = db::name_fault(player.name, core.settings.limits.name_characters))
    return done(Refusal{Code::bad_request, *fault});
  core.store.write(
      [account = db::Account{player, arguments[1], unix_now()}](db::Connection& connection) {
        if (db::name_is_taken(connection, account.player.name, account.player.id)) return false;
        db::add_account(connection, account);
        return true;
      },
      [&core, player, done](const auto& added) {
        if (!added) return done(protocol::unavailable());
        if (!*added) return done(taken_name(player.name));
        conclude(done, core, label(player) + " has an account.");
      });
}

void reset_password(Core& core, const Arguments& arguments, const CommandDone& done) {
  with_player(core, arguments[0], done, [&core, hash = arguments[1], done](const db::Player& player) {
    if (player.kind == db::PlayerKind::guest)
      return done(Refusal{Code::not_allowed, label(player) + " is a guest, and has no password."});
    core.store.write(
        [player, hash](db::Connection& connection) {
          db::set_password_hash(connection, player.id, hash);
          return db::revoke_sessions_but(connection, player.id, "");
        },
        [&core, player, done](const auto& revoked) {
          if (!revoked) return done(protocol::unavailable());
          core.identities.on_revoked(player.id, *revoked);
          conclude(done, core, label(player) + " has a new password, and is signed out everywhere.");
        });
  });
}

void set_muted(Core& core, bool on, const Arguments& arguments, const CommandDone& done) {
  with_player(core, arguments[0], done, [&core, on, done](const db::Player& player) {
    core.store.write(
        [player, on](db::Connection& connection) {
          db::add_player(connection, player);
          db::set_muted(connection, player.id, on);
        },
        [&core, player, on, done](const auto& stored) {
          if (!stored) return done(protocol::unavailable());
          core.identities.on_muted(player.id, on);
          conclude(done, core, label(player) + (on ? " is muted." : " is not muted."));
        });
  });
}

void ban_player(Core& core, const Arguments& arguments, const CommandDone& done) {
  with_player(core, arguments[0], done, [&core, done](const db::Player& player) {
    core.departures.ban(player, [&core, player, done](const std::optional<Refusal>& refusal) {
      refusal ? done(*refusal) : conclude(done, core, label(player) + " is banned.");
    });
  });
}

void unban_player(Core& core, const Arguments& arguments, const CommandDone& done) {
  with_player(core, arguments[0], done, [&core, done](const db::Player& player) {
    core.store.write(
        [player](db::Connection& connection) {
          db::set_banned(connection, player.id, false);
          db::end_departure(connection, {player.id, db::Departure::Kind::ban});
        },
        [&core, player, done](const auto& stored) {
          stored ? conclude(done, core, label(player) + " is not banned.") : done(protocol::unavailable());
        });
  });
}

void rename_player(Core& core, const Arguments& arguments, const CommandDone& done) {
  with_player(core, arguments[0], done,
              [&core, name = db::tidy_name(arguments[1]), done](const db::Player& player) {
                // "Guest" is what a guest without a name is called.
                const bool unnames_guest = player.kind == db::PlayerKind::guest && name == "Guest";
                const auto fault = db::name_fault(name, core.settings.limits.name_characters);
                if (fault && !unnames_guest) return done(Refusal{Code::bad_request, *fault});
                core.store.write(
                    [player, name, unnames_guest](db::Connection& connection) -> Answer<db::Player> {
                      if (!unnames_guest && db::name_is_taken(connection, name, player.id))
                        return taken_name(name);
                      db::add_player(connection, player);
                      db::impose_name(connection, {player.id, name});
                      return db::load_player(connection, player.id).value();
                    },
                    [&core, player, done](const auto& stored) {
                      if (!stored) return done(protocol::unavailable());
                      const Answer<db::Player>& renamed = *stored;
                      if (!renamed) return done(renamed.error());
                      core.identities.on_renamed(*renamed);
                      conclude(done, core, label(player) + " is now " + rules::quote(renamed->name) + ".");
                    });
              });
}

void remove_by_id(Core& core, const Arguments& arguments, const CommandDone& done) {
  remove_game(core, arguments[0], [&core, id = arguments[0], done](const std::optional<Refusal>& refusal) {
    refusal ? done(*refusal) : conclude(done, core, "Game " + id + " is removed.");
  });
}

void open_game(Core& core, const protocol::Create& request, const db::Player& white, const db::Player& black,
               const CommandDone& done) {
  if (white.id == black.id) return done(Refusal{Code::not_allowed, "Nobody can play against themself."});
  for (const db::Player& player : {white, black}) {
    if (const auto refusal = may_play(request.terms, player))
      return done(Refusal{refusal->code, label(player) + " is a guest. " + refusal->message});
  }
  db::GameRecord record = game_between(request.terms, white, black, Side::white);
  record.is_private = request.is_private.value_or(core.settings.private_games);
  core.games.open(std::move(record), {.by_operator = true},
                  [&core, white, black, done](const Answer<LiveGame*>& game) {
                    if (!game) return done(game.error());
                    for (const db::Player& player : {white, black}) {
                      for (Client* client : core.online.clients_of(player.id)) (*game)->welcome(*client);
                    }
                    if (core.started())
                      log::info("Operator: " + label(white) + " and " + label(black) + " are seated.");
                    done((*game)->id() + " " + core.settings.public_url + "/game/" + (*game)->id());
                  });
}

void with_unbanned(Core& core, const std::string& name, const CommandDone& done, const WithPlayer& then) {
  with_player(core, name, done, [&core, done, then](const db::Player& player) {
    core.store.read([player](db::Connection& connection) { return db::standing_of(connection, player.id); },
                    [player, done, then](const auto& standing) {
                      if (!standing) return done(protocol::unavailable());
                      if (standing->banned)
                        return done(Refusal{Code::not_allowed, label(player) + " is banned."});
                      then(player);
                    });
  });
}

void seat(Core& core, const Arguments& arguments, const CommandDone& done) {
  const protocol::Envelope envelope = parse_request(arguments[2], core.settings.limits);
  if (!envelope.request) return done(envelope.request.error());
  const auto* request = get_if<protocol::Create>(&*envelope.request);
  if (request == nullptr) return done(Refusal{Code::bad_request, "The terms must be a create request."});
  with_unbanned(
      core, arguments[0], done, [&core, arguments, request = *request, done](const db::Player& white) {
        with_unbanned(core, arguments[1], done, [&core, request, white, done](const db::Player& black) {
          open_game(core, request, white, black, done);
        });
      });
}

}  // namespace

void add_admin_commands(OperatorCommands& commands, Core& core) {
  const auto add = [&](const char* name, std::size_t arguments, auto run, auto... bound) {
    commands.emplace(name, OperatorCommand{arguments, std::bind_front(run, std::ref(core), bound...)});
  };
  add("add-account", 3, add_account);
  add("reset-password", 2, reset_password);
  add("mute", 1, set_muted, true);
  add("unmute", 1, set_muted, false);
  add("ban", 1, ban_player);
  add("unban", 1, unban_player);
  add("rename", 2, rename_player);
  add("remove-game", 1, remove_by_id);
  add("seat", 3, seat);
}

}  // namespace crownhead::server
