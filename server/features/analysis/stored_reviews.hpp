// Reading back the reviews that are stored as JSON. Any thread may call these.
#pragma once

#include <optional>
#include <string>

#include "db/store/connection.hpp"
#include "engine/analysis.hpp"

namespace crownhead::server {

/// A game's finished review as it is served, with its scores in men whichever release stored it.
std::optional<std::string> stored_review_document(db::Connection& connection, const std::string& id);

/// Reads an `unfinished_review_document`. One that does not fit the game gives a review that is yet to begin.
engine::Review read_unfinished_review(const rules::Game& game, const std::string& document);

}  // namespace crownhead::server
