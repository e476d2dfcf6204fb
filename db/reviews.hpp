// The engine's reviews of finished games, each kept as the JSON that is served. One goes with its game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/store/connection.hpp"

namespace crownhead::db {

struct StoredReview {
  std::string document;
  /// False if its scores are on the first release's scale.
  bool in_men;
};

/// A review that is waiting or under way, with what it has found so far as JSON.
struct UnfinishedReview {
  std::string game;
  std::string document;
};

/// Both store nothing if the game has been removed meanwhile. A finished review replaces the unfinished one.
void save_review(Connection& connection, std::string_view game, std::string_view document);
void save_unfinished_review(Connection& connection, const UnfinishedReview& review);

std::optional<StoredReview> load_review(Connection& connection, std::string_view game);
/// In the order in which they were first saved.
std::vector<UnfinishedReview> unfinished_reviews(Connection& connection);

/// Deletes all that the engine has found in a game, whose moves are about to change.
void forget_analysis(Connection& connection, std::string_view game);

}  // namespace crownhead::db
