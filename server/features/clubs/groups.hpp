// Groups, and who is in them.
#pragma once

#include <optional>
#include <string>

#include "server/features/accounts/staff.hpp"
#include "server/features/clubs/leading.hpp"

namespace crownhead::server {

/// Each task that ends in a string ends in JSON, but for `add`, which ends in the group's id.
class Groups {
 public:
  Groups(Api& api, const Settings& settings, const Loop& loop, Database& database, SlowWork& slow_work,
         const Online& online, Staff& staff);

  Task<std::string> list(Caller by);
  Task<std::string> show(Caller by, std::string group);
  Task<std::string> add(Caller by, std::string name);
  /// With `code`, it gets a new one, or none.
  Task<std::string> edit(Caller by, std::string group, std::optional<std::string> name,
                         std::optional<bool> code);
  Task<> remove(Caller by, std::string group);
  /// Nothing takes the account out.
  Task<> set_place(Caller by, std::string group, std::string who, std::optional<db::Place> place);
  Task<std::string> join(Caller by, std::string code, bool preview);

 private:
  void add_routes(Router& routes);

  const Settings& settings_;
  Database& database_;
  SlowWork& slow_work_;
  const Online& online_;
  Staff& staff_;
  Quota codes_;
};

}  // namespace crownhead::server
