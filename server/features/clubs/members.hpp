// The club's accounts with their details, as admins and their owners see them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "db/groups.hpp"
#include "server/features/accounts/staff.hpp"

namespace crownhead::server {

/// Each task that ends in a string ends in JSON, but for `as_csv`.
class Members {
 public:
  Members(Api& api, Database& database, SlowWork& slow_work, const Online& online, Staff& staff);

  Task<std::string> list(Caller by, db::MemberQuery query, std::int64_t skipped);
  Task<std::string> as_csv(Caller by);
  Task<std::string> show(std::string who);
  /// With its password.
  Task<std::string> add(Caller by, db::Member wanted);
  Task<std::string> edit(Caller by, std::string who, db::MemberDetails details);
  Task<std::string> edit_own(Caller by, db::MemberDetails details, std::optional<bool> show_full_name);

 private:
  void add_routes(Router& routes);

  Database& database_;
  SlowWork& slow_work_;
  const Online& online_;
  Staff& staff_;
};

}  // namespace crownhead::server
