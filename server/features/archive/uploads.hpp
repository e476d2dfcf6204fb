// PDN files that come in over HTTP.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "rules/pdn/reader.hpp"
#include "server/features/archive/importing.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

/// An upload is measured and then read on a thread of low priority, a batch at a time, and each batch is
/// stored before the next is read. Destroy this only once the loop has stopped.
class Uploads {
 public:
  Uploads(Api& api, const Settings& settings, Loop& loop, Importing& importing);

  /// Ends in the report of every game, as JSON. `file` must last until then.
  Task<std::string> take(Caller caller, std::string_view file, rules::pdn::ReadOptions options);

 private:
  Task<> admit(const Caller& caller, std::string_view file, const rules::pdn::ReadOptions& options);
  Task<std::string> read(const Caller& caller, std::string_view file, const rules::pdn::ReadOptions& options);
  Task<> on_worker(std::function<void()> work);

  const Settings& settings_;
  const Loop& loop_;
  Importing& importing_;
  Quota count_;
  Buckets kibibytes_;
  std::size_t under_way_ = 0;
  Worker worker_;
};

}  // namespace crownhead::server
