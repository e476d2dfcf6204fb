// A club or a school: its first admin, its members and its groups.
#pragma once

#include "server/features/clubs/groups.hpp"
#include "server/features/clubs/lessons.hpp"
#include "server/features/clubs/member_import.hpp"
#include "server/features/clubs/members.hpp"
#include "server/features/clubs/setup.hpp"

namespace crownhead::server {

struct ClubsFeature {
  ClubsFeature(Api& api, const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
               const Online& online, Accounts& accounts, Staff& staff, GameRequests& games)
      : setup(api, database, accounts, staff),
        lists(api, settings, loop, database, online, staff),
        members(api, database, slow_work, online, staff),
        groups(api, settings, loop, database, slow_work, online, staff),
        lessons(api, settings, database, slow_work, online, staff, games) {}

  Setup setup;
  /// Before the members, as `/members/import` must be tried before `/members/{id}`.
  MemberImport lists;
  Members members;
  Groups groups;
  Lessons lessons;
};

}  // namespace crownhead::server
