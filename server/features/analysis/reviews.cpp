#include "server/features/analysis/reviews.hpp"

#include <utility>
#include <vector>

#include "db/games.hpp"
#include "db/ply_codec.hpp"
#include "db/reviews.hpp"
#include "db/store/digest.hpp"
#include "server/app/core.hpp"
#include "server/features/analysis/assessments.hpp"
#include "server/features/analysis/documents.hpp"
#include "server/features/analysis/stored_reviews.hpp"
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
  std::string key;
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
    resumed.push_back({review_key(*record), unfinished.game, std::move(game), std::move(review)});
  }
  return resumed;
}

bool is_unchanged(db::Connection& connection, const std::string& id, const std::string& key) {
  const auto record = db::load_game(connection, id);
  return record && review_key(*record) == key;
}

}  // namespace

std::string review_key(const db::GameRecord& record) {
  std::string play = record.initial_fen.value_or("");
  for (const int number : {static_cast<int>(record.variant), static_cast<int>(record.revision), record.ply})
    play.append(" ").append(std::to_string(number));
  return record.id + db::digest(play + " " + record.moves);
}

Reviews::Reviews(Core& core) : core_(core), line_(served_at_once(core)) {
  move_up();
  core_.store.browse([](db::Connection& connection) { return load_reviews_to_resume(connection); },
                     [this](auto resumed) {
                       if (!resumed) return;
                       // Who asked is not stored, so these keep their order and take turns as one address.
                       for (auto& [key, id, game, review] : *resumed)
                         add(key, {id, std::move(game), std::move(review)}, {});
                     });
}

std::optional<std::string> Reviews::progress_of(const std::string& key) const {
  const auto found = running_.find(key);
  if (found == running_.end()) return std::nullopt;
  const Running& running = found->second;
  return progress_document(running.done(), running.total(),
                           running.called ? std::nullopt : std::optional{line_.place_of(key)});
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

void Reviews::start(const db::GameRecord& record, const rules::Game& game, const Asker& asker,
                    const std::function<void(const std::string&)>& then) {
  const std::string key = review_key(record);
  if (const auto progress = progress_of(key)) return then(*progress);
  add(key, {record.id, game}, asker);
  save_progress(key, [then, progress = progress_of(key).value_or("")] { then(progress); });
}

void Reviews::add(const std::string& key, Running running, const Asker& asker) {
  if (!running_.emplace(key, std::move(running)).second) return;
  line_.add(key, asker);
  move_up();
}

void Reviews::move_up() {
  for (const std::string& key : line_.call_up()) {
    running_.at(key).called = true;
    go_on(key);
  }
  metrics::set(metrics::Level::reviews, running_.size());
}

void Reviews::go_on(const std::string& key) {
  Running& running = running_.at(key);
  if (running.done() >= running.total()) return store(key);
  if (running.done() > 0 && core_.loop.now() - running.saved_at >= saving_period) save_progress(key, [] {});
  const Question::ReviewSlice slice{running.review, core_.settings.review_nodes_a_ply};
  running.ticket =
      core_.bots->ask({owner, Pace::background, running.game, slice}, [this, key](Finding found) {
        running_.at(key).review = get<engine::Review>(std::move(found));
        go_on(key);
      });
  if (!running.ticket) go_on_later(key);
}

void Reviews::go_on_later(const std::string& key) {
  running_.at(key).retry = core_.loop.after(pause_before_retry, [this, key] { go_on(key); });
}

void Reviews::save_progress(const std::string& key, const std::function<void()>& then) {
  Running& running = running_.at(key);
  running.saved_at = core_.loop.now();
  // If it fails, the review goes on all the same.
  core_.store.write(
      [key, unfinished =
                db::UnfinishedReview{running.id, unfinished_review_document(running.game, running.review)}](
          db::Connection& connection) {
        if (is_unchanged(connection, unfinished.game, key))
          db::save_unfinished_review(connection, unfinished);
      },
      [then](const auto&) { then(); });
}

void Reviews::store(const std::string& key) {
  const Running& running = running_.at(key);
  core_.store.write(
      [key, id = running.id,
       document = review_document(running.game, running.review)](db::Connection& connection) {
        if (is_unchanged(connection, id, key)) db::save_review(connection, id, document);
      },
      [this, key](const auto& stored) {
        if (!stored) return go_on_later(key);
        line_.remove(key);
        running_.erase(key);
        move_up();
      });
}

}  // namespace crownhead::server
