#include "db/store/store.hpp"

#include "db/accounts.hpp"
#include "db/store/files.hpp"
#include "db/store/migrations.hpp"

namespace crownhead::db {
namespace {

/// Room for every client of a large server to come back at once.
constexpr std::size_t live_queue_capacity = 100'000;
constexpr std::size_t browsing_queue_capacity = 1'000;
constexpr int ticks_until_hung = 10;

Connection open(const std::filesystem::path& file, const std::function<void(Connection&)>& on_open) {
  // It will hold password hashes and the token key, so it is made private.
  make_file(file, file);
  Connection connection{file, Connection::Access::write};
  migrate(connection);
  // With no temporary files, it still works when no descriptors are left.
  connection.run_script("PRAGMA temp_store = MEMORY");
  connection.transact([&] {
    rewrite_log(connection);
    refresh_look_keys(connection);
    if (on_open) on_open(connection);
  });
  return connection;
}

/// A connection would go on seeing a damaged page that it has read, after that is mended.
void drop_cache(Connection& connection) { connection.run_script("PRAGMA shrink_memory"); }

}  // namespace

Store::Store(const std::filesystem::path& file, const Post& post,
             const std::function<void(Connection&)>& on_open, std::function<void(const Failure&)> on_failure,
             Writer::OnCommit on_commit)
    : post_(post),
      on_failure_(std::move(on_failure)),
      lock_(file),
      writer_(
          open(file, on_open), post, [this](const Failure& failure) { note(failure); }, std::move(on_commit)),
      live_reader_(file, live_queue_capacity, post),
      browsing_reader_(file, browsing_queue_capacity, post) {}

void Store::submit_write(Job job) {
  ++writes_;
  if (!damaged_) return writer_.submit(std::move(job));
  post_([done = std::move(job.done)] { done(Failure{"it is damaged"}); });
}

void Store::end_write() {
  --writes_;
  ticks_waited_ = 0;
}

bool Store::healthy() const { return writer_.healthy() && !damaged_ && ticks_waited_ < ticks_until_hung; }

void Store::note(const Failure& failure) {
  // One report is enough for all that follows from the damage.
  if (damaged_) return;
  damaged_ = failure.damage;
  if (!on_failure_) return;
  on_failure_(damaged_ ? Failure{"it is damaged, so no game can go on until it is mended or restored from a "
                                 "backup: " +
                                     failure.message,
                                 true}
                       : failure);
}

void Store::tick() {
  if (writing() && ++ticks_waited_ == ticks_until_hung) note({"a write has been hanging for ten seconds"});
  if (healthy() || std::exchange(recovering_, true)) return;
  if (damaged_) return check_for_damage();
  write([](Connection&) {}, [this](const auto&) { recovering_ = false; });
}

void Store::check_for_damage() {
  browse(
      [](Connection& connection) {
        drop_cache(connection);
        return connection.first<std::string>("PRAGMA integrity_check(1)") == "ok";
      },
      [this](const auto& sound) {
        recovering_ = false;
        if (!sound || !*sound) return;
        damaged_ = false;
        read(drop_cache, [](const auto&) {});
        write(drop_cache, [](const auto&) {});
      });
}

}  // namespace crownhead::db
