// Making and updating accounts from a list.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/features/accounts/staff.hpp"
#include "server/features/clubs/member_list.hpp"

namespace crownhead::server {

/// A list is read on a thread of low priority, and stored a few rows at a time, so that games go on
/// meanwhile. Destroy this only once the loop has stopped.
class MemberImport {
 public:
  MemberImport(Api& api, const Settings& settings, Loop& loop, Database& database, const Online& online,
               Staff& staff);

  /// Ends in what became of each row, as JSON; or with `preview`, in what would. `file` must last until then.
  Task<std::string> take(Caller by, std::string_view file, std::string encoding, bool preview);
  /// How far the admin's last import has come, as JSON. Its result leaves out accounts that are deleted by
  /// now.
  Task<std::string> progress(Caller by);
  Task<> forget(Caller by);

 private:
  struct Run {
    std::size_t done = 0;
    std::size_t total = 0;
    /// It holds passwords, for an admin whose page was closed meanwhile. It is nowhere but in memory.
    std::optional<MemberList> result;
    std::optional<Refusal> stopped;
    std::unique_ptr<Timer> expiry;
  };

  Task<> take_rows(const Caller& by, std::span<MemberRow> rows, bool preview,
                   std::optional<std::size_t>& unlogged);

  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  const Online& online_;
  Staff& staff_;
  /// By the admin's id.
  std::map<std::string, Run> runs_;
  bool running_ = false;
  Worker reader_;
};

}  // namespace crownhead::server
