// PDN files that come in over HTTP.
#pragma once

#include <memory>

#include "rules/pdn/reader.hpp"
#include "server/api/http.hpp"
#include "server/runtime/rate_limit.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

struct Core;

/// An upload is measured and then read on a thread of low priority, a batch at a time, and each batch is
/// stored before the next is read. Destroy this only once the loop has stopped.
class Uploads {
 public:
  explicit Uploads(Core& core);

  /// Answers with the report of every game, or with the limit that the upload is past.
  void take(const HttpRequest& request, const rules::pdn::ReadOptions& options,
            std::optional<std::string> player, const Respond& respond);

 private:
  struct Upload;
  using Shared = std::shared_ptr<Upload>;

  void measure(const Shared& upload);
  void admit(const Shared& upload, int games);
  void read_batch(const Shared& upload);
  void store_batch(const Shared& upload);
  void conclude(const Shared& upload, const std::optional<std::string>& error);
  void answer(const Shared& upload, HttpResponse response);
  void on_worker(const Shared& upload, Worker::Work work);

  Core& core_;
  Buckets count_;
  Buckets kibibytes_;
  std::size_t under_way_ = 0;
  Worker worker_;
};

}  // namespace crownhead::server
