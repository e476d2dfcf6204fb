// What an organiser does to a tournament as a whole.
#pragma once

#include <optional>
#include <string>

#include "server/features/tournaments/director.hpp"

namespace crownhead::server {

class Organising {
 public:
  Organising(Api& api, const Settings& settings, Database& database, Registry& registry, Director& director);

  /// Ends in its id.
  Task<std::string> create(Caller by, db::Plan plan);
  /// `revision` is the one that the caller has read, if they said.
  Task<> edit(Caller by, std::string id, db::Plan plan, std::optional<std::int64_t> revision);
  Task<> remove(Caller by, std::string id);
  Task<> pause(Caller by, std::string id, bool paused);
  Task<> finish(Caller by, std::string id);
  Task<> reopen(Caller by, std::string id);

 private:
  const Settings& settings_;
  Database& database_;
  Registry& registry_;
  Director& director_;
};

}  // namespace crownhead::server
