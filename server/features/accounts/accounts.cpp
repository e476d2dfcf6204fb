#include "server/features/accounts/accounts.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "db/account_name.hpp"
#include "db/players.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using SessionIds = std::vector<std::string>;

Refusal wrong_login() { return not_allowed("password.wrong_login"_key).with_status(401); }
Refusal wrong_password() { return not_allowed("password.wrong"_key); }

/// False if the password changed while one was being checked against it.
bool is_still_as_checked(db::Connection& connection, const db::Account& checked) {
  const auto account = db::load_account(connection, checked.player.id);
  return account && account->password_hash == checked.password_hash;
}

}  // namespace

Refusal name_taken() { return not_allowed("name.taken"_key).with_status(409); }

std::string read_name(protocol::Fields& in) {
  // The most that the setting allows, as an account keeps its name when the limit is lowered.
  constexpr int longest_name = 200;
  return db::tidy_name(in.need("name").line("name", longest_name).value_or(""));
}

HttpResponse signed_in(int status, const Identity& identity) {
  protocol::JsonWriter out;
  write_player(out.begin_object().field("token", identity.token).key("player"), identity.player);
  return {.status = status, .body = out.end_object().take()};
}

Accounts::Accounts(Api& api, const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
                   Identities& identities, Departures& departures)
    : settings_(settings),
      database_(database),
      slow_work_(slow_work),
      identities_(identities),
      departures_(departures),
      new_accounts_(loop,
                    settings.rate(settings.limits.new_accounts_an_hour_per_address, std::chrono::hours{1}),
                    "limit.new_accounts"_key),
      passwords_(settings, loop) {
  add_routes(api.routes);
}

void Accounts::add_routes(Router& routes) {
  routes.add("POST", "/api/v1/accounts", Access::outsider, [this](Call& call) {
    db::Player wanted{.name = read_name(call.body())};
    const std::string password = call.body().needed_text("password");
    wanted.kind = call.body().flag("bot").value_or(false) ? db::PlayerKind::bot : db::PlayerKind::account;
    return sign_up(call.caller.address, call.request.token, wanted, password)
        .map(std::bind_front(signed_in, 201));
  });
  routes.add("POST", "/api/v1/sessions", Access::outsider, [this](Call& call) {
    const std::string name = read_name(call.body());
    return sign_in(call.caller.address, name, call.body().needed_text("password"))
        .map(std::bind_front(signed_in, 200));
  });
  routes.add("GET", "/api/v1/sessions", Access::account,
             [this](Call& call) { return list_sessions(call.caller).map(json_response); });
  routes.add("DELETE", "/api/v1/sessions/{id}", Access::account,
             [this](Call& call) { return sign_out(call.caller, call.path("id")).map(empty_response); });
  routes.add("POST", "/api/v1/account/password", Access::account, [this](Call& call) {
    const std::string fresh = call.body().needed_text("new_password");
    return change_password(call.caller, call.body().needed_text("password"), fresh).map(empty_response);
  });
  routes.add("POST", "/api/v1/account/delete", Access::account, [this](Call& call) {
    return delete_account(call.caller, call.body().needed_text("password")).map(empty_response);
  });
}

Task<Identity> Accounts::sign_up(std::string address, std::optional<std::string> token, db::Player wanted,
                                 std::string password) {
  if (!settings_.registration) co_return not_allowed("account.registration_closed"_key);
  co_return co_await open_account(address, token, wanted, password);
}

Task<Identity> Accounts::open_account(std::string address, std::optional<std::string> token,
                                      db::Player wanted, std::string password) {
  co_await name_fault(wanted.name, settings_.limits.name_characters);
  co_await password_fault(password);
  wanted.id = random_id();
  if (token) {
    const Identity known = co_await identities_.resolve(*token);
    if (known.player.kind == db::PlayerKind::guest) wanted.id = known.player.id;
  }
  const auto refuse_name = [&](db::Connection& connection) {
    return db::name_is_taken(connection, wanted.name, wanted.id) ? std::optional{name_taken()} : std::nullopt;
  };
  co_await database_.read(refuse_name);
  co_await new_accounts_.spend(address_key(address));
  const std::string hash = co_await passwords_.hash(address, password);
  const NewSession session = new_session(wanted.id);
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    const db::Standing standing = db::standing_of(connection, wanted.id);
    if (standing.banned) return banned_refusal(standing.banned_until);
    if (standing.deleted || db::load_account(connection, wanted.id))
      return Refusal{Code::bad_token, "account.registered"_key};
    if (auto refusal = refuse_name(connection)) return refusal;
    db::add_account(connection, {wanted, hash, unix_now()});
    db::add_session(connection, session.stored);
    return std::nullopt;
  });
  const Identity identity{wanted, session.token, session.stored.id};
  identities_.on_registered(identity);
  co_return identity;
}

Task<Identity> Accounts::sign_in(std::string address, std::string name, std::string password) {
  const auto account = co_await database_.read(
      [&](db::Connection& connection) { return db::account_named(connection, name); });
  const PasswordChecker::Attempt given{"name " + db::name_key(name), address, password,
                                       account ? std::optional{account->password_hash} : std::nullopt};
  const bool right = co_await passwords_.check(given);
  if (!right) co_return wrong_login();
  const NewSession session = new_session(account->player.id);
  const SessionIds ousted = co_await database_.write([&](db::Connection& connection) -> Answer<SessionIds> {
    if (!is_still_as_checked(connection, *account)) return wrong_login();
    const db::Standing standing = db::standing_of(connection, account->player.id);
    if (standing.banned) return banned_refusal(standing.banned_until);
    return db::add_session(connection, session.stored);
  });
  identities_.on_revoked(account->player.id, ousted);
  co_return Identity{account->player, session.token, session.stored.id};
}

Task<std::string> Accounts::list_sessions(Caller caller) {
  co_return co_await slow_work_.browse(caller.address, [&](db::Connection& connection) {
    protocol::JsonWriter out;
    out.begin_object().key("sessions").begin_array();
    for (const db::Session& session : db::sessions_of(connection, caller.player->id)) {
      out.begin_object().field("id", session.id).field("created_at", protocol::iso_time(session.created_at));
      out.field("current", session.id == caller.session).end_object();
    }
    return out.end_array().end_object().take();
  });
}

Task<> Accounts::sign_out(Caller caller, std::string session) {
  const std::string& player = caller.player->id;
  const SessionIds revoked = co_await database_.write([&](db::Connection& connection) {
    if (session == "others") return db::revoke_sessions_but(connection, player, caller.session);
    return db::revoke_session(connection, player, session == "current" ? caller.session : session);
  });
  if (revoked.empty() && session != "others") co_return not_found("account.no_session"_key);
  identities_.on_revoked(player, revoked);
  co_return Nothing{};
}

Task<> Accounts::change_password(Caller caller, std::string password, std::string fresh) {
  co_await password_fault(fresh);
  const db::Account account = co_await confirm(caller, password);
  const std::string hash = co_await passwords_.hash(caller.address, fresh);
  const SessionIds revoked = co_await database_.write([&](db::Connection& connection) -> Answer<SessionIds> {
    if (!is_still_as_checked(connection, account)) return wrong_password();
    db::set_password_hash(connection, account.player.id, hash);
    return db::revoke_sessions_but(connection, account.player.id, caller.session);
  });
  identities_.on_revoked(account.player.id, revoked);
  co_return Nothing{};
}

Task<> Accounts::delete_account(Caller caller, std::string password) {
  const db::Account account = co_await confirm(caller, password);
  co_return co_await departures_.delete_account(account.player);
}

Task<db::Account> Accounts::confirm(Caller caller, std::string password) {
  const auto account = co_await database_.read(
      [&](db::Connection& connection) { return db::load_account(connection, caller.player->id); });
  if (!account) co_return wrong_password();
  const PasswordChecker::Attempt given{"player " + caller.player->id, caller.address, password,
                                       account->password_hash};
  const bool right = co_await passwords_.check(given);
  if (!right) co_return wrong_password();
  co_return *account;
}

}  // namespace crownhead::server
