// The store, for coroutines.
#pragma once

#include <functional>
#include <string>
#include <type_traits>

#include "db/records.hpp"
#include "db/store/store.hpp"
#include "server/runtime/loop.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

/// Each call runs `work(db::Connection&)` on the thread that `db::Store` has for it, and ends in `as_answer`
/// of what that returned, or in `unavailable`. The work may use its coroutine's locals and the settings, and
/// nothing that the loop changes. A write may run twice, and one that refuses must have written nothing.
class Database {
 public:
  /// Throws `db::InUse` or `db::Error`.
  Database(const std::string& file, Loop& loop);

  template <class Work>
  auto write(Work work) {
    return task<Work>([this, work = std::move(work)](auto done) { store.write(work, std::move(done)); });
  }
  template <class Work>
  auto read(Work work) {
    return task<Work>([this, work = std::move(work)](auto done) { store.read(work, std::move(done)); });
  }
  template <class Work>
  auto browse(Work work) {
    return task<Work>([this, work = std::move(work)](auto done) { store.browse(work, std::move(done)); });
  }

  /// For what a feature must know before the server starts. It blocks, and throws `db::Error`.
  template <class Work>
  auto read_at_once(Work work) const {
    db::Connection connection{file_, db::Connection::Access::read};
    return work(connection);
  }

  /// Logs a failure, but the same one at most every ten seconds.
  void report(const db::Failure& failure);

  /// As they were when the file was opened.
  db::Instant stored_play_time{};
  std::string token_key;
  /// Hears of each failure that leaves the store unhealthy.
  std::function<void()> on_trouble;
  /// For work that takes callbacks.
  db::Store store;

 private:
  template <class Work, class Submit>
  static auto task(Submit submit) {
    using Value = ValueOf<std::invoke_result_t<Work&, db::Connection&>>;
    return Task<Value>{[submit = std::move(submit)](Then<Value> then) {
      submit([then = std::move(then)](auto done) {
        done ? then(as_answer(std::move(*done))) : then(protocol::unavailable());
      });
    }};
  }

  std::string file_;
  Loop& loop_;
  std::string last_failure_;
  Millis last_failure_at_{};
};

}  // namespace crownhead::server
