// What the engine found, as JSON. Any thread may call these.
#pragma once

#include <optional>
#include <string>

#include "engine/analysis.hpp"

namespace crownhead::server {

/// Both are about the current position of `game`. A hint needs an assessment that has a line.
std::string hint_document(const rules::Game& game, const engine::Assessment& assessment);
std::string assessment_document(const rules::Game& game, const engine::Assessment& assessment);

std::string review_document(const rules::Game& game, const engine::Review& review);
/// What is stored of a review that is under way: see stored_reviews.hpp.
std::string unfinished_review_document(const rules::Game& game, const engine::Review& review);
/// A review with `done` of its `total` positions judged, and its `place` in line until its turn comes.
std::string progress_document(int done, int total, std::optional<int> place);
/// A hint or an assessment that is not ready.
std::string waiting_document(int place);
std::string no_review_document();

}  // namespace crownhead::server
