#include "server/analysis/reviews.hpp"

#include "db/reviews.hpp"
#include "server/analysis/assessments.hpp"
#include "server/analysis/documents.hpp"
#include "server/core.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

/// All reviews take their turns in the pool as one, so that an assessment waits for a single slice.
constexpr const char* owner = "the reviews";

}  // namespace

std::optional<std::string> Reviews::progress_of(const std::string& id) const {
  const auto running = running_.find(id);
  if (running == running_.end()) return std::nullopt;
  return progress_document(running->second.done(), running->second.total());
}

std::optional<protocol::Refusal> Reviews::refuse(const rules::Game& game) const {
  const Limits& limits = core_.settings.limits;
  if (game.ply() > limits.review_plies) {
    return protocol::Refusal{
        protocol::Code::not_allowed,
        "This game is too long to review: the limit is " + std::to_string(limits.review_plies) + " plies."};
  }
  if (std::cmp_greater_equal(running_.size(), limits.waiting_reviews))
    return over_limit("reviews are waiting on this server", limits.waiting_reviews);
  return std::nullopt;
}

protocol::Answer<std::string> Reviews::start(const std::string& id, const rules::Game& game) {
  if (!running_.contains(id)) {
    running_.emplace(id, Running{game});
    if (!queue_slice(id)) return engine_busy();
  }
  return *progress_of(id);
}

bool Reviews::queue_slice(const std::string& id) {
  Running& running = running_.at(id);
  const Question::ReviewSlice slice{running.review, core_.settings.review_nodes_a_ply};
  running.ticket = core_.bots->ask({owner, Pace::background, running.game, slice}, [this, id](Finding found) {
    Running& further = running_.at(id);
    further.review = get<engine::Review>(std::move(found));
    if (further.done() < further.total()) {
      queue_slice(id);
    } else {
      store(id, review_document(further.game, further.review));
    }
  });
  if (running.ticket) return true;
  running_.erase(id);
  return false;
}

void Reviews::store(const std::string& id, std::string document) {
  core_.store.write([id, document = std::move(document)](
                        db::Connection& connection) { db::save_review(connection, id, document); },
                    [this, id](const auto&) { running_.erase(id); });
}

}  // namespace crownhead::server
