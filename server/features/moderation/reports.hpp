// Players' reports, and the moderators' queue of them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>

#include "db/reports.hpp"
#include "server/features/accounts/identities.hpp"

namespace crownhead::server {

/// The four fields of a player's mute and ban, as an object.
void write_sanctions(protocol::JsonWriter& out, const db::Standing& standing);

class Reports {
 public:
  struct Complaint {
    std::optional<std::string> player;
    std::string reason;
    std::optional<std::string> game;
    /// The text of a line in that game's chat.
    std::optional<std::string> line;
  };

  Reports(Api& api, const Settings& settings, const Loop& loop, Database& database, SlowWork& slow_work,
          Online& online, LiveGames& games, Identities& identities);

  /// Ends in its number. The chat that goes with it is the server's own copy, so that nobody can make one up.
  Task<std::int64_t> add(Caller by, Complaint complaint);
  /// Ends in a page, as JSON. Without `open` that is of the open ones, or of all those about `who` if it is
  /// given.
  Task<std::string> list(Caller by, std::optional<bool> open, std::optional<std::string> who,
                         std::optional<std::int64_t> cursor);
  Task<> set_open(Caller by, std::int64_t number, bool open);
  /// The topic `reports`.
  Task<> follow(Caller by, bool on);

 private:
  /// Tells those followers who are still moderators, or `only` that one, how many open reports they can read.
  /// A moderator whom the changed report is `about` hears nothing, as the moment would give its author away.
  Task<> tell_count(std::optional<std::string> about, const Client* only = nullptr);

  const Gate& gate_;
  Database& database_;
  SlowWork& slow_work_;
  LiveGames& games_;
  Identities& identities_;
  Quota by_player_;
  Quota by_address_;
  std::unordered_set<Client*> followers_;
};

}  // namespace crownhead::server
