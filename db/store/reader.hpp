// A thread that reads, beside the writer.
#pragma once

#include <thread>

#include "db/store/job.hpp"

namespace crownhead::db {

/// Runs jobs in order. Each sees one snapshot, with every commit that was reported before it was submitted.
class Reader {
 public:
  Reader(const std::filesystem::path& file, std::size_t queue_capacity, const Post& post);
  ~Reader();

  void submit(Job job) { queue_.push(std::move(job)); }

 private:
  void run();

  Connection connection_;
  Post post_;
  JobQueue queue_;
  std::thread thread_;
};

}  // namespace crownhead::db
