#include "db/store/writer.hpp"

#include "db/meta.hpp"

namespace crownhead::db {
namespace {

/// A room has one write waiting at most, so this is reached only when the disk has stalled under many games.
constexpr std::size_t queue_capacity = 100'000;

/// A commit costs as much as dozens of moves, so a busy server lets them gather. The wait keeps itself
/// going only past 7,000 moves a second.
std::chrono::microseconds time_between_commits(std::size_t jobs) {
  return std::chrono::microseconds{jobs < 8 ? 0 : std::min<std::size_t>(150 * jobs, 20'000)};
}

bool is_of_the_file(const std::exception& error) {
  const auto* of_database = dynamic_cast<const Error*>(&error);
  return of_database != nullptr && of_database->of_the_file();
}

}  // namespace

Writer::Writer(Connection connection, const Post& post, OnFailure on_failure, OnCommit on_commit)
    : connection_(std::move(connection)),
      post_(post),
      on_failure_(std::move(on_failure)),
      on_commit_(std::move(on_commit)),
      queue_(queue_capacity, post),
      thread_([this] { run(); }) {}

Writer::~Writer() {
  queue_.close();
  thread_.join();
}

void Writer::run() {
  for (auto jobs = queue_.take_all(); !jobs.empty(); jobs = queue_.take_all()) {
    const auto began = std::chrono::steady_clock::now();
    auto failures = commit(jobs);
    if (on_commit_) on_commit_(std::chrono::steady_clock::now() - began);
    const auto next = began + time_between_commits(jobs.size());
    post_([this, healthy = !failing_, jobs = std::move(jobs), failures = std::move(failures)] {
      healthy_ = healthy;
      for (std::size_t i = 0; i < jobs.size(); ++i) jobs[i].done(failures[i]);
    });
    checkpoint();
    std::this_thread::sleep_until(next);
  }
}

void Writer::checkpoint() {
  try {
    checkpointer_.run_if_due();
  } catch (const Error& error) {
    post_([this, failure = failure_of(error)] { on_failure_(failure); });
  }
}

std::vector<std::optional<Failure>> Writer::commit(std::deque<Job>& jobs) {
  std::vector<std::optional<Failure>> failures(jobs.size());
  while (true) {
    std::optional<std::size_t> running;
    try {
      connection_.transact([&] {
        for (running = 0; *running < jobs.size(); ++*running) {
          if (!failures[*running]) jobs[*running].work(connection_);
        }
        running.reset();
        // A commit that changes nothing succeeds on any disk.
        if (failing_) {
          write_probe(connection_);
        } else if (probe_stored_) {
          remove_probe(connection_);
        }
      });
      probe_stored_ = std::exchange(failing_, false);
      ++commits_;
      return failures;
    } catch (const std::exception& error) {
      if (!running || is_of_the_file(error)) {
        failing_ = true;
        // Jobs that came in the meantime hold times from a wait that is now charged to nobody.
        for (Job& late : queue_.take_waiting()) jobs.push_back(std::move(late));
        failures.assign(jobs.size(), failure_of(error));
        return failures;
      }
      failures[*running] = failure_of(error);
    }
  }
}

}  // namespace crownhead::db
