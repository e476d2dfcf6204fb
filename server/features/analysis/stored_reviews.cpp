#include "server/features/analysis/stored_reviews.hpp"

#include <stdexcept>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "db/games.hpp"
#include "db/ply_codec.hpp"
#include "db/reviews.hpp"

namespace crownhead::server {
namespace {

using StoredJson = nlohmann::ordered_json;

int stored_ply(const rules::Game& game, int ply) {
  if (ply < 0 || ply > game.ply()) throw std::out_of_range("A stored review is longer than its game.");
  return ply;
}

std::string with_scores_in_men(const rules::Game& game, const std::string& document) {
  StoredJson review = StoredJson::parse(document);
  const auto rescale = [&](StoredJson& verdict, int ply) {
    if (!verdict.at("win_in").is_null()) return;
    // The first release showed half of the engine's own score.
    verdict.at("score") = engine::hundredths_of_a_man(2 * verdict.at("score").get<int>(), game.variant(),
                                                      game.position_at(stored_ply(game, ply)));
  };
  int ply = 0;
  for (StoredJson& verdict : review.at("verdicts")) rescale(verdict, ply++);
  for (StoredJson& mistake : review.at("mistakes"))
    rescale(mistake.at("better").at("verdict"), mistake.at("ply").get<int>() + 1);
  return review.dump();
}

engine::Verdict read_verdict(const StoredJson& verdict) {
  const StoredJson& win_in = verdict.at("win_in");
  return {verdict.at("score").get<int>(), verdict.at("points").get<double>(),
          win_in.is_null() ? std::nullopt : std::optional{win_in.get<int>()}};
}

std::vector<rules::Path> read_paths(rules::Game game, int ply, const StoredJson& moves) {
  game.take_back_to(stored_ply(game, ply));
  std::vector<rules::Path> paths;
  for (const StoredJson& move : moves) {
    if (const auto fault = game.play(std::string_view{move.at("move").get<std::string>()}))
      throw std::invalid_argument(fault->message);
    paths.push_back(game.path_at(game.ply() - 1));
  }
  return paths;
}

engine::Severity read_severity(const std::string& name) {
  using enum engine::Severity;
  return name == name_of(blunder) ? blunder : name == name_of(mistake) ? mistake : inaccuracy;
}

}  // namespace

std::optional<std::string> stored_review_document(db::Connection& connection, const std::string& id) {
  auto stored = db::load_review(connection, id);
  if (!stored) return std::nullopt;
  if (stored->in_men) return std::move(stored->document);
  const auto record = db::load_game(connection, id);
  if (!record) return std::nullopt;
  return with_scores_in_men(db::replay(*record).game, stored->document);
}

engine::Review read_unfinished_review(const rules::Game& game, const std::string& document) try {
  const StoredJson stored = StoredJson::parse(document);
  engine::Review review;
  for (const StoredJson& verdict : stored.at("verdicts")) review.verdicts.push_back(read_verdict(verdict));
  if (review.verdicts.empty()) return {};
  review.expected = read_paths(game, static_cast<int>(review.verdicts.size()) - 1, stored.at("expected"));
  for (const StoredJson& mistake : stored.at("mistakes")) {
    const int ply = mistake.at("ply").get<int>();
    const StoredJson& better = mistake.at("better");
    review.mistakes.push_back(
        {ply,
         read_severity(mistake.at("severity").get<std::string>()),
         mistake.at("points_lost").get<double>(),
         {read_verdict(better.at("verdict")), read_paths(game, ply, better.at("moves"))},
         mistake.at("missed_shot").get<bool>(),
         read_paths(game, ply + 1, mistake.at("reply"))});
  }
  return review;
} catch (const std::exception&) {
  return {};
}

}  // namespace crownhead::server
