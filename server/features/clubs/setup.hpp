// Making the first admin, with a key that only the operator is shown.
#pragma once

#include <string>

#include "server/features/accounts/accounts.hpp"
#include "server/features/accounts/staff.hpp"

namespace crownhead::server {

class Setup {
 public:
  Setup(Api& api, Database& database, Accounts& accounts, Staff& staff);

  /// The link's path, with the key in its fragment, which no proxy logs. Empty if there was an admin at the
  /// start.
  std::string path() const { return key_.empty() ? "" : "setup#" + key_; }
  Task<Identity> make_admin(std::string address, std::string key, std::string name, std::string password,
                            bool existing);

 private:
  Task<Identity> promote(const std::string& address, const std::string& name, const std::string& password,
                         bool existing);

  Database& database_;
  Accounts& accounts_;
  Staff& staff_;
  /// It lives in memory alone, so each start has another.
  std::string key_;
  bool in_use_ = false;
};

}  // namespace crownhead::server
