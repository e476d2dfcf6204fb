#include "server/runtime/database.hpp"

#include <chrono>

#include "db/meta.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {

Database::Database(const std::string& file, Loop& loop)
    : store(
          file, [&loop](std::function<void()> task) { loop.post(std::move(task)); },
          [this](db::Connection& connection) {
            stored_play_time = db::load_play_time(connection);
            token_key = db::token_key(connection, random_bytes(token_key_bytes));
          },
          [this](const db::Failure& failure) { report(failure); }, metrics::count_commit),
      file_(file),
      loop_(loop) {}

void Database::report(const db::Failure& failure) {
  if (on_trouble && !store.healthy()) on_trouble();
  if (failure.message == last_failure_ && loop_.now() - last_failure_at_ < std::chrono::seconds{10}) return;
  last_failure_ = failure.message;
  last_failure_at_ = loop_.now();
  log::error("Database: " + failure.message);
}

}  // namespace crownhead::server
