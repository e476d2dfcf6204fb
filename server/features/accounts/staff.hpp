// What staff do to other people's accounts, from the page or from the command line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/members.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/features/accounts/departures.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

Refusal taken_name(const std::string& name);
/// A player as the operator is shown them.
std::string label(const db::Player& player);
std::optional<db::Role> role_named(std::string_view name);

/// Stores an account that an admin has made. Its name must be free.
void enrol(db::Connection& connection, db::Member member, const std::string& password_hash);

/// `who` is an account's name or id.
class Staff {
 public:
  Staff(const Settings& settings, Loop& loop, Database& database, const Online& online,
        Identities& identities, Departures& departures)
      : settings_(settings),
        database_(database),
        online_(online),
        identities_(identities),
        departures_(departures),
        worker_(loop, most_waiting) {}

  Task<std::vector<MadePassword>> make_passwords(std::size_t count);
  Task<db::Player> find_account(Caller by, std::string who);

  /// `wanted` needs no id.
  Task<db::Player> add_account(Caller by, db::Member wanted, std::string password_hash);
  /// It signs the account out everywhere. `condition` judges whether the caller may.
  Task<> set_password(Caller by, db::Player account, std::string password_hash,
                      Condition condition = nullptr);
  /// The same with a random one, in which it ends.
  Task<std::string> reset_password(Caller by, std::string who, Condition condition = nullptr);
  Task<db::Player> set_role(Caller by, std::string who, db::Role role);
  /// Refused once there is any admin.
  Task<> make_first_admin(db::Player account);
  Task<> delete_account(Caller by, std::string who);

 private:
  static constexpr std::size_t most_waiting = 256;

  const Settings& settings_;
  Database& database_;
  const Online& online_;
  Identities& identities_;
  Departures& departures_;
  Worker worker_;
};

/// What the link for the first admin gives once it is spent.
Refusal setup_is_over();

}  // namespace crownhead::server
