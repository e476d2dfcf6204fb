// The database as a server uses it: locked, up to date, and never blocking the thread that owns the games.
#pragma once

#include <memory>
#include <type_traits>
#include <variant>

#include "db/store/file_lock.hpp"
#include "db/store/reader.hpp"
#include "db/store/writer.hpp"
#include "rules/checked.hpp"

namespace crownhead::db {

/// Each call runs `work(Connection&)` on another thread, and then `done` on the owner's with a
/// `Checked<what work returned, Failure>`. Give `work` copies of what it needs.
class Store {
 public:
  /// Makes the file if there is none, and migrates it. `on_open` runs at once, in a transaction, for what a
  /// server must know before it starts. `on_failure` hears of every failed job, on the owner's thread.
  /// Throws `InUse` or `Error`.
  Store(const std::filesystem::path& file, const Post& post,
        const std::function<void(Connection&)>& on_open = nullptr,
        std::function<void(const Failure&)> on_failure = nullptr, Writer::OnCommit on_commit = nullptr);

  /// `done` runs once the change is on disk. See `Writer` for what `work` must allow.
  template <class Work, class Done>
  void write(Work work, Done done) {
    submit_write(job<true>(std::move(work), std::move(done)));
  }

  /// For the short look-ups that play waits on.
  template <class Work, class Done>
  void read(Work work, Done done) {
    live_reader_.submit(job(std::move(work), std::move(done)));
  }

  /// For searches and listings. They have a thread of their own, so that they never hold up play.
  template <class Work, class Done>
  void browse(Work work, Done done) {
    browsing_reader_.submit(job(std::move(work), std::move(done)));
  }

  /// False while the file refuses writes or leaves them hanging, and from when any job finds it damaged until
  /// it passes SQLite's integrity check. Nothing is written to a damaged file: that could make it worse, and
  /// whatever was acknowledged would go with it when a backup takes its place.
  bool healthy() const;
  /// Call it once a second. It notices writes that hang, and tries whether the cause of a failure has gone.
  void tick();
  /// Whether a write has yet to be reported.
  bool writing() const { return writes_ > 0; }
  std::uint64_t commits() const { return writer_.commits(); }

 private:
  void submit_write(Job job);
  void end_write();
  void note(const Failure& failure);
  void check_for_damage();

  template <bool Writes = false, class Work, class Done>
  Job job(Work work, Done done) {
    using Returned = std::invoke_result_t<Work&, Connection&>;
    using Value = std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>;
    using Result = rules::Checked<Value, Failure>;
    auto value = std::make_shared<std::optional<Value>>();
    return {[value, work = std::move(work)](Connection& connection) mutable {
              if constexpr (std::is_void_v<Returned>) {
                work(connection);
                value->emplace();
              } else {
                value->emplace(work(connection));
              }
            },
            [this, value, done = std::move(done)](const std::optional<Failure>& failure) mutable {
              if constexpr (Writes) end_write();
              if (failure) note(*failure);
              done(failure ? Result{*failure} : Result{std::move(**value)});
            }};
  }

  Post post_;
  std::function<void(const Failure&)> on_failure_;
  std::size_t writes_ = 0;
  /// Ticks for which there have been writes, and none was reported.
  int ticks_waited_ = 0;
  bool damaged_ = false;
  bool recovering_ = false;
  FileLock lock_;
  Writer writer_;
  Reader live_reader_;
  Reader browsing_reader_;
};

}  // namespace crownhead::db
