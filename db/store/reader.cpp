#include "db/store/reader.hpp"

namespace crownhead::db {
namespace {

/// It opens the log at once, and never a temporary file, so it still works when no descriptors are left.
Connection open(const std::filesystem::path& file) {
  Connection connection{file, Connection::Access::read};
  connection.run_script("PRAGMA temp_store = MEMORY; PRAGMA user_version");
  return connection;
}

}  // namespace

Reader::Reader(const std::filesystem::path& file, std::size_t queue_capacity, const Post& post)
    : connection_(open(file)), post_(post), queue_(queue_capacity, post), thread_([this] { run(); }) {}

Reader::~Reader() {
  queue_.close();
  thread_.join();
}

void Reader::run() {
  for (auto jobs = queue_.take_all(); !jobs.empty(); jobs = queue_.take_all()) {
    for (Job& job : jobs) {
      std::optional<Failure> failure;
      try {
        connection_.transact([&] { job.work(connection_); });
      } catch (const std::exception& error) {
        failure = failure_of(error);
      }
      post_([job = std::move(job), failure = std::move(failure)] { job.done(failure); });
    }
  }
}

}  // namespace crownhead::db
