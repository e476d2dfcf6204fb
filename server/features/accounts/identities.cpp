#include "server/features/accounts/identities.hpp"

#include "db/players.hpp"
#include "server/app/core.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/features/accounts/guest_token.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using protocol::Answer;
using protocol::Code;
using protocol::Refusal;

constexpr int close_signed_out = 4001;
constexpr int close_banned = 4003;
constexpr std::string_view signed_out_reason = "You have been signed out.";

Refusal unknown_token() {
  return {Code::bad_token,
          "This server does not know that token. Sign in again, or go without one to play as a new guest."};
}

Answer<Identity> with_standing(db::Connection& connection, Identity identity) {
  const db::Standing standing = db::standing_of(connection, identity.player.id);
  if (standing.deleted) return unknown_token();
  if (standing.banned) return banned_refusal();
  identity.muted = standing.muted;
  return identity;
}

Answer<Identity> look_up_guest(db::Connection& connection, const db::Player& signed_guest) {
  const db::Player guest = db::load_player(connection, signed_guest.id).value_or(signed_guest);
  if (guest.kind == db::PlayerKind::guest) return with_standing(connection, {.player = guest});
  return Refusal{Code::bad_token, "This guest has an account now. Sign in with its name and password."};
}

Answer<Identity> look_up_session(db::Connection& connection, const std::string& token,
                                 const std::string& digest) {
  const auto session = db::find_session(connection, digest);
  if (!session) return unknown_token();
  return with_standing(connection,
                       {db::load_player(connection, session->player).value(), token, session->id});
}

}  // namespace

Refusal banned_refusal() { return {Code::not_allowed, "The operator has banned you from this server."}; }

Refusal members_only_refusal() {
  return {Code::not_allowed, "This server is for members only. Log in first."};
}

Identities::Identities(Core& core, std::string token_key)
    : core_(core),
      token_key_(std::move(token_key)),
      new_guests_(core.settings.rate(core.settings.limits.new_guests_a_minute_per_address,
                                     std::chrono::minutes{1})) {}

Identity Identities::identity_of_guest(const db::Player& guest) const {
  return {guest, sign_guest(token_key_, guest)};
}

void Identities::greet(const protocol::Hello& hello, const std::string& address, const Done& done) {
  const std::string name = hello.name.value_or("");
  if (hello.token) {
    resolve(*hello.token, [this, name, address, done](const Answer<Identity>& found) {
      const bool is_guest = found && found->player.kind == db::PlayerKind::guest;
      if (is_guest && core_.settings.members_only) {
        done(members_only_refusal());
      } else if (is_guest && !name.empty() && name != found->player.name &&
                 new_guests_.take(address_key(address), core_.loop.now())) {
        rename_guest(*found, name, done);
      } else {
        // Past the limit too, as the old name is better than no way back into one's games.
        done(found);
      }
    });
  } else if (core_.settings.members_only) {
    done(members_only_refusal());
  } else if (new_guests_.take(address_key(address), core_.loop.now())) {
    done(identity_of_guest({random_id(), name.empty() ? "Guest" : name, db::PlayerKind::guest}));
  } else {
    done(over_limit("new guests from your address", new_guests_.rate().count, " a minute"));
  }
}

void Identities::resolve(const std::string& token, const Done& done) {
  const auto guest = verify_guest(token_key_, token);
  const auto digest = session_digest(token);
  if (!guest && !digest) return done(unknown_token());
  core_.store.read(
      [guest, token, digest](db::Connection& connection) {
        return guest ? look_up_guest(connection, *guest) : look_up_session(connection, token, *digest);
      },
      [this, token, done, changes = changes_](auto looked_up) {
        if (!looked_up) return done(protocol::unavailable());
        if (changes != changes_) return resolve(token, done);
        Answer<Identity>& found = *looked_up;
        if (found && found->session.empty()) found->token = sign_guest(token_key_, found->player);
        done(found);
      });
}

void Identities::rename_guest(const Identity& guest, const std::string& name, const Done& done) {
  const db::Player renamed{guest.player.id, name, db::PlayerKind::guest};
  core_.store.write([renamed](db::Connection& connection) { db::rename_guest(connection, renamed); },
                    [this, renamed, done](const auto& stored) {
                      if (!stored) return done(protocol::unavailable());
                      // The name may not have been theirs to change, so the database has the last word.
                      resolve(sign_guest(token_key_, renamed), [this, done](const Answer<Identity>& found) {
                        if (found) core_.show_player_as(found->player);
                        done(found);
                      });
                    });
}

void Identities::admit(const Client& client, const Identity& identity) {
  if (identity.muted || !identity.session.empty()) admitted_[&client] = {identity.session, identity.muted};
}

void Identities::forget(const Client& client) { admitted_.erase(&client); }

bool Identities::is_muted(const Client& client) const {
  const auto found = admitted_.find(&client);
  return found != admitted_.end() && found->second.muted;
}

void Identities::on_registered(const Identity& account) {
  for (const Client* client : core_.online.clients_of(account.player.id)) {
    admitted_[client].session = account.session;
  }
  on_renamed(account.player);
}

void Identities::on_renamed(const db::Player& player) {
  ++changes_;
  core_.show_player_as(player);
}

void Identities::on_revoked(const std::string& player, const std::vector<std::string>& sessions) {
  if (sessions.empty()) return;
  ++changes_;
  for (Client* client : core_.online.clients_of(player)) {
    if (std::find(sessions.begin(), sessions.end(), admitted_[client].session) != sessions.end())
      client->close(close_signed_out, signed_out_reason);
  }
}

void Identities::on_muted(const std::string& player, bool muted) {
  ++changes_;
  for (const Client* client : core_.online.clients_of(player)) admitted_[client].muted = muted;
}

void Identities::on_gone(const std::string& player) {
  ++changes_;
  for (Client* client : core_.online.clients_of(player)) client->close(close_signed_out, signed_out_reason);
}

void Identities::on_banned(const std::string& player) {
  ++changes_;
  for (Client* client : core_.online.clients_of(player))
    client->close(close_banned, banned_refusal().message);
}

}  // namespace crownhead::server
