#include "server/features/analysis/reviews.hpp"

#include <utility>
#include <vector>

#include "db/games.hpp"
#include "db/ply_codec.hpp"
#include "db/reviews.hpp"
#include "db/store/digest.hpp"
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

Reviews::Reviews(Startup& startup, const Settings& settings, Loop& loop, Database& database, Bots& bots)
    : settings_(settings), loop_(loop), database_(database), bots_(bots), line_(served_at_once(settings)) {
  move_up();
  startup.then([this] { resume().start(); });
}

Task<> Reviews::resume() {
  auto resumed = co_await database_.browse(&load_reviews_to_resume);
  // Who asked is not stored, so these keep their order and take turns as one address.
  for (ResumedReview& one : resumed) add(one.key, {one.id, std::move(one.game), std::move(one.review)}, {});
  co_return Nothing{};
}

std::optional<std::string> Reviews::progress_of(const std::string& key) const {
  const auto found = running_.find(key);
  if (found == running_.end()) return std::nullopt;
  const Running& running = found->second;
  return progress_document(running.done(), running.total(),
                           running.called ? std::nullopt : std::optional{line_.place_of(key)});
}

std::optional<Refusal> Reviews::refuse(const rules::Game& game, const Asker& asker) const {
  const Limits& limits = settings_.limits;
  if (game.ply() > limits.review_plies)
    return not_allowed("review.too_long"_key, {{"limit", limits.review_plies}});
  if (std::cmp_greater_equal(running_.size(), limits.waiting_reviews))
    return over_limit("limit.reviews_waiting"_key, limits.waiting_reviews);
  if (settings_.is_at(limits.waiting_reviews_per_address, line_.count_from(asker.address)))
    return over_limit("limit.reviews_waiting_address"_key, limits.waiting_reviews_per_address);
  return std::nullopt;
}

Task<std::string> Reviews::start(const db::GameRecord& record, const rules::Game& game, const Asker& asker) {
  const std::string key = review_key(record);
  if (const auto progress = progress_of(key)) return ready<std::string>(*progress);
  add(key, {record.id, game}, asker);
  // If that fails, the review goes on all the same.
  return attempt(save_progress(key)).map([progress = progress_of(key).value_or("")](const auto&) {
    return progress;
  });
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
  if (running.done() >= running.total()) return store(key).start();
  if (running.done() > 0 && loop_.now() - running.saved_at >= saving_period) save_progress(key).start();
  const Question::ReviewSlice slice{running.review, settings_.review_nodes_a_ply};
  running.ticket = bots_.ask({owner, Pace::background, running.game, slice}, [this, key](Finding found) {
    running_.at(key).review = get<engine::Review>(std::move(found));
    go_on(key);
  });
  if (!running.ticket) go_on_later(key);
}

void Reviews::go_on_later(const std::string& key) {
  running_.at(key).retry = loop_.after(pause_before_retry, [this, key] { go_on(key); });
}

Task<> Reviews::save_progress(std::string key) {
  Running& running = running_.at(key);
  running.saved_at = loop_.now();
  const db::UnfinishedReview unfinished{running.id, unfinished_review_document(running.game, running.review)};
  co_return co_await database_.write([&](db::Connection& connection) {
    if (is_unchanged(connection, unfinished.game, key)) db::save_unfinished_review(connection, unfinished);
  });
}

Task<> Reviews::store(std::string key) {
  const Running& running = running_.at(key);
  const std::string id = running.id;
  const std::string document = review_document(running.game, running.review);
  const auto stored = co_await attempt(database_.write([&](db::Connection& connection) {
    if (is_unchanged(connection, id, key)) db::save_review(connection, id, document);
  }));
  if (stored) {
    line_.remove(key);
    running_.erase(key);
    move_up();
  } else {
    go_on_later(key);
  }
  co_return stored;
}

}  // namespace crownhead::server
