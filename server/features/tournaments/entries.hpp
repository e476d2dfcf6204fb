// Entering, leaving and sitting out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/api/api.hpp"
#include "server/features/tournaments/enrolment.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {

class Entries {
 public:
  struct Sources {
    std::string text;
    std::vector<std::string> accounts;
    std::optional<std::string> group;
    std::optional<EntrantId> team;
  };

  Entries(Api& api, const Settings& settings, const Loop& loop, Database& database, SlowWork& slow_work,
          Registry& registry);

  /// Ends in the entrant's id.
  Task<std::string> enter(Caller by, std::string id, Applicant applicant, std::optional<std::string> code);
  /// Ends in the tournament's id. In a team event the caller must then pick a team, and enter with the code.
  Task<std::string> join(Caller by, std::string code);
  /// Ends in JSON.
  Task<std::string> enter_list(Caller by, std::string id, Sources sources);
  Task<> change(Caller by, std::string id, EntrantId entrant, EntrantChange change);
  Task<> remove(Caller by, std::string id, EntrantId entrant);
  Task<> set_presence(Caller by, std::string id, std::vector<EntrantId> absent,
                      std::vector<EntrantId> present);

 private:
  std::optional<Refusal> charge(const Caller& by);
  Enrolment enrolment(db::Connection& connection, const Caller& by, const db::Tournament& tournament) const;

  const Settings& settings_;
  Database& database_;
  SlowWork& slow_work_;
  Registry& registry_;
  Quota rate_;
};

}  // namespace crownhead::server
