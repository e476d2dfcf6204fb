#include "server/analysis/reviews.hpp"

#include <utility>
#include <vector>

#include "db/games.hpp"
#include "db/ply_codec.hpp"
#include "db/reviews.hpp"
#include "server/analysis/assessments.hpp"
#include "server/analysis/documents.hpp"
#include "server/analysis/stored_reviews.hpp"
#include "server/core.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

/// All reviews take their turns in the pool as one, so that an assessment waits for a single slice.
constexpr const char* owner = "the reviews";
/// A crash loses at most this much of a review's work, and a slice.
constexpr Millis saving_period{1000};
constexpr Millis pause_before_retry{2000};

struct ResumedReview {
  std::string id;
  rules::Game game;
  engine::Review review;
};

std::vector<ResumedReview> load_reviews_to_resume(db::Connection& connection) {
  std::vector<ResumedReview> resumed;
  for (const db::UnfinishedReview& unfinished : db::unfinished_reviews(connection)) {
    const auto record = db::load_game(connection, unfinished.game);
    if (!record) continue;
    rules::Game game = db::replay(*record).game;
    engine::Review review = read_unfinished_review(game, unfinished.document);
    resumed.push_back({unfinished.game, std::move(game), std::move(review)});
  }
  return resumed;
}

}  // namespace

Reviews::Reviews(Core& core) : core_(core), line_(served_at_once(core)) {
  move_up();
  core_.store.browse([](db::Connection& connection) { return load_reviews_to_resume(connection); },
                     [this](auto resumed) {
                       if (!resumed) return;
                       // Who asked is not stored, so these keep their order and take turns as one address.
                       for (auto& [id, game, review] : *resumed)
                         add(id, std::move(game), std::move(review), {});
                     });
}

std::optional<std::string> Reviews::progress_of(const std::string& id) const {
  const auto found = running_.find(id);
  if (found == running_.end()) return std::nullopt;
  const Running& running = found->second;
  return progress_document(running.done(), running.total(),
                           running.called ? std::nullopt : std::optional{line_.place_of(id)});
}

std::optional<protocol::Refusal> Reviews::refuse(const rules::Game& game, const Asker& asker) const {
  const Limits& limits = core_.settings.limits;
  if (game.ply() > limits.review_plies) {
    return protocol::Refusal{
        protocol::Code::not_allowed,
        "This game is too long to review: the limit is " + std::to_string(limits.review_plies) + " plies."};
  }
  if (std::cmp_greater_equal(running_.size(), limits.waiting_reviews))
    return over_limit("reviews are waiting on this server", limits.waiting_reviews);
  if (core_.settings.is_at(limits.waiting_reviews_per_address, line_.count_from(asker.address)))
    return over_limit("reviews from your address are waiting", limits.waiting_reviews_per_address);
  return std::nullopt;
}

void Reviews::start(const std::string& id, const rules::Game& game, const Asker& asker,
                    const std::function<void(const std::string&)>& then) {
  if (const auto progress = progress_of(id)) return then(*progress);
  add(id, game, {}, asker);
  save_progress(id, [then, progress = progress_of(id).value_or("")] { then(progress); });
}

void Reviews::add(const std::string& id, rules::Game game, engine::Review review, const Asker& asker) {
  if (!running_.emplace(id, Running{std::move(game), std::move(review)}).second) return;
  line_.add(id, asker);
  move_up();
}

void Reviews::move_up() {
  for (const std::string& id : line_.call_up()) {
    running_.at(id).called = true;
    go_on(id);
  }
  metrics::set(metrics::Level::reviews, running_.size());
}

void Reviews::go_on(const std::string& id) {
  Running& running = running_.at(id);
  if (running.done() >= running.total()) return store(id);
  if (running.done() > 0 && core_.loop.now() - running.saved_at >= saving_period) save_progress(id, [] {});
  const Question::ReviewSlice slice{running.review, core_.settings.review_nodes_a_ply};
  running.ticket = core_.bots->ask({owner, Pace::background, running.game, slice}, [this, id](Finding found) {
    running_.at(id).review = get<engine::Review>(std::move(found));
    go_on(id);
  });
  if (!running.ticket) go_on_later(id);
}

void Reviews::go_on_later(const std::string& id) {
  running_.at(id).retry = core_.loop.after(pause_before_retry, [this, id] { go_on(id); });
}

void Reviews::save_progress(const std::string& id, const std::function<void()>& then) {
  Running& running = running_.at(id);
  running.saved_at = core_.loop.now();
  // If it fails, the review goes on all the same.
  core_.store.write(
      [unfinished = db::UnfinishedReview{id, unfinished_review_document(running.game, running.review)}](
          db::Connection& connection) { db::save_unfinished_review(connection, unfinished); },
      [then](const auto&) { then(); });
}

void Reviews::store(const std::string& id) {
  const Running& running = running_.at(id);
  core_.store.write([id, document = review_document(running.game, running.review)](
                        db::Connection& connection) { db::save_review(connection, id, document); },
                    [this, id](const auto& stored) {
                      if (!stored) return go_on_later(id);
                      line_.remove(id);
                      running_.erase(id);
                      move_up();
                    });
}

}  // namespace crownhead::server
