// The part of a request that runs off the loop, within its address's share.
#pragma once

#include <memory>
#include <string>
#include <type_traits>

#include "server/runtime/database.hpp"
#include "server/runtime/settings.hpp"
#include "server/runtime/work_shares.hpp"

namespace crownhead::server {

class SlowWork {
 public:
  SlowWork(const Settings& settings, Loop& loop, Database& database);

  /// Waits for the address's turn, which the caller must end.
  Task<std::shared_ptr<Turn>> turn(const std::string& address);
  /// In a line apart, as a request may be waiting for this in the address's own.
  Task<std::shared_ptr<Turn>> turn_for_long_game(const std::string& address, int plies);

  /// `Database::browse`, in the address's turn.
  template <class Work>
  auto browse(const std::string& address, Work work) {
    return browse(turn(address), std::move(work));
  }
  template <class Work>
  Task<ValueOf<std::invoke_result_t<Work&, db::Connection&>>> browse(Task<std::shared_ptr<Turn>> waiting,
                                                                     Work work) {
    const auto mine = co_await std::move(waiting);
    auto answer = co_await attempt(database_.browse(
        [&](db::Connection& connection) { return mine->timed([&] { return work(connection); }); }));
    mine->end();
    co_return std::move(answer);
  }

 private:
  Database& database_;
  int allowance_;
  WorkShares shares_;
};

}  // namespace crownhead::server
