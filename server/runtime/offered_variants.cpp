#include "server/runtime/offered_variants.hpp"

#include <algorithm>
#include <string>

#include "server/runtime/answer.hpp"

namespace crownhead::server {

bool is_offered(const Settings& settings, rules::Variant variant) {
  return settings.variants.empty() || std::ranges::count(settings.variants, rules_of(variant).id) > 0;
}

std::optional<Refusal> refuse_unoffered(const Settings& settings, rules::Variant variant) {
  if (is_offered(settings, variant)) return std::nullopt;
  return not_allowed("game.not_offered"_key, {{"variant", std::string{rules_of(variant).name}}});
}

std::vector<std::string_view> offered_ids(const Settings& settings) {
  std::vector<std::string_view> ids;
  for (const rules::Variant variant : rules::all_variants) {
    if (is_offered(settings, variant)) ids.push_back(rules_of(variant).id);
  }
  return ids;
}

}  // namespace crownhead::server
