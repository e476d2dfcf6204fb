// What an admin tells everybody.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "db/site.hpp"
#include "server/api/api.hpp"
#include "server/runtime/database.hpp"

namespace crownhead::server {

class Announcements {
 public:
  Announcements(Api& api, Database& database, const Online& online);

  /// Ends in its number.
  Task<std::int64_t> add(Caller by, std::string text);
  Task<> remove(Caller by, std::int64_t number);

 private:
  Database& database_;
  const Online& online_;
  /// Every page asks for them, so they are kept in memory.
  std::vector<db::Announcement> all_;
};

}  // namespace crownhead::server
