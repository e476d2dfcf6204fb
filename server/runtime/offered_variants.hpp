// The variants in which the site lets new games and tournaments be made. Only the loop may ask.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "protocol/refusal.hpp"
#include "rules/variant.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

bool is_offered(const Settings& settings, rules::Variant variant);
std::optional<protocol::Refusal> refuse_unoffered(const Settings& settings, rules::Variant variant);

/// In the order of `rules::all_variants`.
std::vector<std::string_view> offered_ids(const Settings& settings);

}  // namespace crownhead::server
