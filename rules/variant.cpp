#include "rules/variant.hpp"

#include "rules/quote.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules {

std::optional<Variant> find_variant(std::string_view id) {
  for (const Variant variant : all_variants) {
    const VariantRules& rules = rules_of(variant);
    if (rules.id == id || (!id.empty() && rules.alias == id)) return variant;
  }
  return std::nullopt;
}

Fault unknown_variant(std::string_view id) {
  std::string ids;
  for (const Variant variant : all_variants) ids.append(ids.empty() ? "" : ", ").append(rules_of(variant).id);
  return malformed("rules.unknown_variant", {{"text", excerpt(id)}, {"variants", ids}});
}

std::string unknown_variant_message(std::string_view id) { return unknown_variant(id).message; }

}  // namespace crownhead::rules
