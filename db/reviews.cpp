#include "db/reviews.hpp"

namespace crownhead::db {

void save_review(Connection& connection, std::string_view game, std::string_view document) {
  connection.run(
      "INSERT OR REPLACE INTO reviews (game, document, in_men) SELECT number, ?, 1 FROM games WHERE id = ?",
      document, game);
  connection.run("DELETE FROM unfinished_reviews WHERE game = (SELECT number FROM games WHERE id = ?)", game);
}

void save_unfinished_review(Connection& connection, const UnfinishedReview& review) {
  connection.run(
      "INSERT INTO unfinished_reviews (game, document) SELECT number, ? FROM games WHERE id = ? "
      "ON CONFLICT (game) DO UPDATE SET document = excluded.document",
      review.document, review.game);
}

std::optional<StoredReview> load_review(Connection& connection, std::string_view game) {
  Statement row =
      connection.query("SELECT document, in_men FROM reviews JOIN games ON number = game WHERE id = ?", game);
  if (!row.step()) return std::nullopt;
  return StoredReview{row.get<std::string>(0), row.get<bool>(1)};
}

std::vector<UnfinishedReview> unfinished_reviews(Connection& connection) {
  std::vector<UnfinishedReview> reviews;
  Statement row = connection.query(
      "SELECT id, document FROM unfinished_reviews JOIN games ON number = game ORDER BY place");
  while (row.step()) reviews.push_back({row.get<std::string>(0), row.get<std::string>(1)});
  return reviews;
}

void forget_analysis(Connection& connection, std::string_view game) {
  connection.run("DELETE FROM reviews WHERE game = (SELECT number FROM games WHERE id = ?)", game);
  connection.run("DELETE FROM unfinished_reviews WHERE game = (SELECT number FROM games WHERE id = ?)", game);
  connection.run("DELETE FROM engine_scores WHERE game = ?", game);
}

}  // namespace crownhead::db
