// Registering, signing in and out, and changing or deleting one's account.
#pragma once

#include <optional>
#include <string>

#include "db/accounts.hpp"
#include "server/features/accounts/departures.hpp"
#include "server/features/accounts/password_checker.hpp"

namespace crownhead::server {

/// The field `name`, tidied.
std::string read_name(protocol::Fields& in);
HttpResponse signed_in(int status, const Identity& identity);
Refusal name_taken();

class Accounts {
 public:
  Accounts(Api& api, const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
           Identities& identities, Departures& departures);

  /// With a guest's `token`, that guest becomes the account.
  Task<Identity> sign_up(std::string address, std::optional<std::string> token, db::Player wanted,
                         std::string password);
  /// The same, whether or not registration is open.
  Task<Identity> open_account(std::string address, std::optional<std::string> token, db::Player wanted,
                              std::string password);
  Task<Identity> sign_in(std::string address, std::string name, std::string password);
  Task<std::string> list_sessions(Caller caller);
  /// `session` is an id, `current` or `others`.
  Task<> sign_out(Caller caller, std::string session);
  Task<> change_password(Caller caller, std::string password, std::string fresh);
  Task<> delete_account(Caller caller, std::string password);

 private:
  void add_routes(Router& routes);
  /// The caller's account, if that is its password.
  Task<db::Account> confirm(Caller caller, std::string password);

  const Settings& settings_;
  Database& database_;
  SlowWork& slow_work_;
  Identities& identities_;
  Departures& departures_;
  Quota new_accounts_;
  PasswordChecker passwords_;
};

}  // namespace crownhead::server
