// Finding a variant and its rules, at run time and at compile time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/variant_rules.hpp"
#include "rules/variant_table.hpp"

namespace crownhead::rules {

inline constexpr auto all_variants = [] {
  std::array<Variant, detail::variant_table.size()> variants{};
  for (std::size_t i = 0; i < variants.size(); ++i) variants[i] = static_cast<Variant>(i);
  return variants;
}();

/// The rules of a new game.
constexpr const VariantRules& rules_of(Variant variant) {
  return detail::variant_table[static_cast<std::size_t>(variant)];
}

constexpr const VariantRules& rules_of(Variant variant, Revision revision) {
  return variant == Variant::brazilian && revision == Revision::first ? detail::first_brazilian
                                                                      : rules_of(variant);
}

/// By its id or its alias.
std::optional<Variant> find_variant(std::string_view id);
/// A sentence that refuses `id` and lists the variants there are.
std::string unknown_variant_message(std::string_view id);

/// The one run-time switch: calls `action.template operator()<V>()` with `variant` as a constant.
template <std::size_t Index = 0, class Action>
decltype(auto) with_variant(Variant variant, const Action& action) {
  if constexpr (Index + 1 < all_variants.size()) {
    if (variant != all_variants[Index]) return with_variant<Index + 1>(variant, action);
  }
  return action.template operator()<all_variants[Index]>();
}

/// The first variant in which every position has the moves that it has in `variant`. Code that only lists
/// moves is compiled for that one alone.
constexpr Variant first_with_moves_of(Variant variant) {
  for (const Variant earlier : all_variants) {
    if (rules_of(earlier).has_moves_of(rules_of(variant))) return earlier;
  }
  return variant;
}

}  // namespace crownhead::rules
