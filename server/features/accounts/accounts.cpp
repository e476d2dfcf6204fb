// Registering, signing in and out, and changing or deleting one's account.
#include "db/account_name.hpp"
#include "db/players.hpp"
#include "protocol/fields.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/features/accounts/password_checker.hpp"
#include "server/live/new_game.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/secrets.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

using protocol::Answer;
using protocol::Code;
using protocol::Fields;
using protocol::JsonWriter;
using protocol::Refusal;
using SessionIds = std::vector<std::string>;
/// What a write that revokes sessions comes to.
using Revoked = rules::Checked<SessionIds, HttpResponse>;

HttpResponse name_taken() {
  return error_response(
      {Code::not_allowed, "That name, or one that looks like it, is taken. Choose another."}, 409);
}
HttpResponse wrong_login() {
  return error_response({Code::not_allowed, "The name or the password is wrong."}, 401);
}
HttpResponse wrong_password() { return error_response({Code::not_allowed, "The password is wrong."}); }

HttpResponse signed_in(const std::string& token, const db::Player& player, int status) {
  JsonWriter out;
  write_player(out.begin_object().field("token", token).key("player"), player);
  return {.status = status, .body = out.end_object().take()};
}

/// Passes an answer's value on to `then`, or responds with its refusal.
template <class Then>
auto or_refuse(const Respond& respond, Then then) {
  return [respond, then = std::move(then)](const auto& answer) {
    using Error = std::remove_cvref_t<decltype(answer.error())>;
    if (answer) return then(*answer);
    if constexpr (std::same_as<Error, db::Failure>) {
      respond(error_response(protocol::unavailable()));
    } else {
      respond(error_response(answer.error()));
    }
  };
}

/// The account, unless its password changed while one was being checked against it.
std::optional<db::Account> still_as_checked(db::Connection& connection, const db::Account& checked) {
  auto account = db::load_account(connection, checked.player.id);
  return account && account->password_hash == checked.password_hash ? account : std::nullopt;
}

class AccountRoutes {
 public:
  explicit AccountRoutes(Core& core)
      : core_(core),
        passwords_(core.settings, core.loop),
        new_accounts_(core.settings.rate(core.settings.limits.new_accounts_an_hour_per_address,
                                         std::chrono::hours{1})) {}

  void sign_up(const HttpRequest& request, const Respond& respond) {
    if (!core_.settings.registration) {
      return respond(error_response(
          {Code::not_allowed, "Registration is closed. Ask the server's operator for an account."}));
    }
    Fields in = fields_of(request);
    const std::string name = read_name(in);
    if (const auto fault = db::name_fault(name, core_.settings.limits.name_characters)) in.refuse(*fault);
    const std::string password = read_new_password(in, "password");
    const auto kind = in.flag("bot").value_or(false) ? db::PlayerKind::bot : db::PlayerKind::account;
    if (in.refusal()) return respond(error_response(*in.refusal()));

    with_viewer(core_, request, respond, [=, this, &request](const std::optional<db::Player>& viewer) {
      const bool is_guest = viewer && viewer->kind == db::PlayerKind::guest;
      const db::Player player{is_guest ? viewer->id : random_id(), name, kind};
      core_.store.read(
          [player](db::Connection& connection) { return name_is_taken(connection, player.name, player.id); },
          or_refuse(respond, [=, this, &request](bool taken) {
            if (taken) return respond(name_taken());
            if (!new_accounts_.take(address_key(request.address), core_.loop.now())) {
              return respond(error_response(
                  over_limit("new accounts from your address", new_accounts_.rate(), " an hour")));
            }
            passwords_.hash(request.address, password, or_refuse(respond, [=, this](const std::string& hash) {
                              store_account({player, hash, unix_now()}, respond);
                            }));
          }));
    });
  }

  void sign_in(const HttpRequest& request, const Respond& respond) {
    Fields in = fields_of(request);
    const std::string name = read_name(in);
    const std::string password = in.needed_text("password");
    if (in.refusal()) return respond(error_response(*in.refusal()));

    core_.store.read([name](db::Connection& connection) { return db::account_named(connection, name); },
                     or_refuse(respond, [=, this, &request](const std::optional<db::Account>& account) {
                       const auto hash = account ? std::optional{account->password_hash} : std::nullopt;
                       passwords_.check({"name " + db::name_key(name), request.address, password, hash},
                                        or_refuse(respond, [=, this](bool right) {
                                          right ? store_session(*account, respond) : respond(wrong_login());
                                        }));
                     }));
  }

  void list_sessions(const HttpRequest& request, const Respond& respond) {
    with_account(request, respond, [this, &request, respond](const Identity& asker) {
      const auto write = [asker](db::Connection& connection) {
        JsonWriter out;
        out.begin_object().key("sessions").begin_array();
        for (const db::Session& session : db::sessions_of(connection, asker.player.id)) {
          out.begin_object()
              .field("id", session.id)
              .field("created_at", protocol::iso_time(session.created_at));
          out.field("current", session.id == asker.session).end_object();
        }
        return json_response(out.end_array().end_object().take());
      };
      answer_from_archive(core_, request, respond, write);
    });
  }

  void sign_out(const HttpRequest& request, const Respond& respond) {
    with_account(request, respond, [this, respond, id = request.argument](const Identity& asker) {
      revoke(asker.player.id, respond, [asker, id](db::Connection& connection) -> Revoked {
        if (id == "others") return db::revoke_sessions_but(connection, asker.player.id, asker.session);
        SessionIds ids =
            db::revoke_session(connection, asker.player.id, id == "current" ? asker.session : id);
        if (ids.empty()) return error_response({Code::not_found, "You have no such session."});
        return ids;
      });
    });
  }

  void change_password(const HttpRequest& request, const Respond& respond) {
    Fields in = fields_of(request);
    const std::string fresh = read_new_password(in, "new_password");
    with_password(
        request, in, respond, [=, this, &request](const db::Account& account, const std::string& session) {
          passwords_.hash(request.address, fresh, or_refuse(respond, [=, this](const std::string& hash) {
                            revoke(account.player.id, respond, [=](db::Connection& connection) -> Revoked {
                              if (!still_as_checked(connection, account)) return wrong_password();
                              db::set_password_hash(connection, account.player.id, hash);
                              return db::revoke_sessions_but(connection, account.player.id, session);
                            });
                          }));
        });
  }

  void delete_account(const HttpRequest& request, const Respond& respond) {
    Fields in = fields_of(request);
    with_password(request, in, respond, [this, respond](const db::Account& account, const std::string&) {
      core_.departures.delete_account(account.player, [respond](const std::optional<Refusal>& refusal) {
        respond(refusal ? error_response(*refusal) : json_response("{}"));
      });
    });
  }

 private:
  Fields fields_of(const HttpRequest& request) const {
    return Fields::parse(request.body, core_.settings.limits.json_depth);
  }

  static std::string read_name(Fields& in) {
    // The most that the setting allows, as an account keeps its name when the limit is lowered.
    constexpr int longest_name = 200;
    return db::tidy_name(in.need("name").line("name", longest_name).value_or(""));
  }

  static std::string read_new_password(Fields& in, std::string_view field) {
    std::string password = in.needed_text(field);
    if (const auto fault = password_fault(password)) in.refuse(*fault);
    return password;
  }

  void with_account(const HttpRequest& request, const Respond& respond,
                    const std::function<void(const Identity&)>& then) {
    if (!request.token) return respond(error_response({Code::bad_token, "Sign in first."}));
    core_.identities.resolve(*request.token, or_refuse(respond, [respond, then](const Identity& asker) {
      if (!asker.session.empty()) return then(asker);
      respond(error_response({Code::not_allowed, "You are a guest. Sign in to an account first."}));
    }));
  }

  /// Goes on with the asker's account and session, if the field `password` is their password.
  void with_password(const HttpRequest& request, Fields& in, const Respond& respond,
                     const std::function<void(const db::Account&, const std::string&)>& then) {
    const std::string password = in.needed_text("password");
    with_account(request, respond, [=, this, &request](const Identity& asker) {
      if (in.refusal()) return respond(error_response(*in.refusal()));
      core_.store.read(
          [id = asker.player.id](db::Connection& connection) { return db::load_account(connection, id); },
          or_refuse(respond, [=, this, &request](const std::optional<db::Account>& account) {
            if (!account) return respond(wrong_password());
            passwords_.check({"player " + asker.player.id, request.address, password, account->password_hash},
                             or_refuse(respond, [=](bool right) {
                               right ? then(*account, asker.session) : respond(wrong_password());
                             }));
          }));
    });
  }

  void store_account(const db::Account& account, const Respond& respond) {
    const NewSession session = new_session(account.player.id);
    core_.store.write(
        [account, session](db::Connection& connection) -> std::optional<HttpResponse> {
          const db::Player& player = account.player;
          const db::Standing standing = db::standing_of(connection, player.id);
          if (standing.banned) return error_response(banned_refusal());
          if (standing.deleted || db::load_account(connection, player.id))
            return error_response({Code::bad_token, "This guest has registered already."});
          if (db::name_is_taken(connection, player.name, player.id)) return name_taken();
          db::add_account(connection, account);
          db::add_session(connection, session.stored);
          return std::nullopt;
        },
        or_refuse(respond, [=, this](const std::optional<HttpResponse>& refused) {
          if (refused) return respond(*refused);
          core_.identities.on_registered({account.player, session.token, session.stored.id});
          respond(signed_in(session.token, account.player, 201));
        }));
  }

  void store_session(const db::Account& account, const Respond& respond) {
    const NewSession session = new_session(account.player.id);
    const auto add = [account, session](db::Connection& connection) -> Revoked {
      if (!still_as_checked(connection, account)) return wrong_login();
      if (db::standing_of(connection, account.player.id).banned) return error_response(banned_refusal());
      return db::add_session(connection, session.stored);
    };
    revoke(account.player.id, respond, add, signed_in(session.token, account.player, 200));
  }

  /// Runs a write, and closes the sockets of the sessions that it revoked.
  void revoke(const std::string& player, const Respond& respond, std::function<Revoked(db::Connection&)> work,
              const HttpResponse& success = json_response("{}")) {
    core_.store.write(std::move(work), or_refuse(respond, [=, this](const Revoked& revoked) {
                        if (revoked) core_.identities.on_revoked(player, *revoked);
                        respond(revoked ? success : revoked.error());
                      }));
  }

  Core& core_;
  PasswordChecker passwords_;
  Buckets new_accounts_;
};

}  // namespace

void add_account_routes(Router& router, Core& core) {
  const auto routes = std::make_shared<AccountRoutes>(core);
  const auto add = [&](const char* method, const char* pattern, auto handler) {
    router.add({method, pattern, std::bind_front(handler, routes)});
  };
  add("POST", "/api/v1/accounts", &AccountRoutes::sign_up);
  add("POST", "/api/v1/sessions", &AccountRoutes::sign_in);
  add("GET", "/api/v1/sessions", &AccountRoutes::list_sessions);
  add("DELETE", "/api/v1/sessions/{}", &AccountRoutes::sign_out);
  add("POST", "/api/v1/account/password", &AccountRoutes::change_password);
  add("POST", "/api/v1/account/delete", &AccountRoutes::delete_account);
}

}  // namespace crownhead::server
