#include "server/features/site/variant_choice.hpp"

#include <algorithm>
#include <sstream>

#include "rules/variant.hpp"
#include "rules/wording.hpp"
#include "server/runtime/answer.hpp"

namespace crownhead::server {

std::string choice_of_variants(std::span<const std::string_view> ids) {
  std::string choice;
  bool has_all = true;
  for (const rules::Variant variant : rules::all_variants) {
    const std::string_view id = rules_of(variant).id;
    if (std::ranges::count(ids, id) > 0) {
      choice.append(choice.empty() ? "" : " ").append(id);
    } else {
      has_all = false;
    }
  }
  return has_all ? "all" : choice;
}

std::optional<std::string> read_choice_of_variants(protocol::Fields& in) {
  if (!in.has("variants")) return std::nullopt;
  std::vector<std::string_view> ids;
  for (const std::string& name : in.texts("variants")) {
    const auto variant = rules::find_variant(name);
    if (!variant) {
      in.refuse(Refusal{Code::bad_request, rules::unknown_variant(name)});
      return std::nullopt;
    }
    ids.push_back(rules_of(*variant).id);
  }
  if (!ids.empty()) return choice_of_variants(ids);
  in.refuse("site.no_variant"_key);
  return std::nullopt;
}

std::vector<std::string> ids_in_choice(const std::string& choice) {
  std::vector<std::string> ids;
  std::istringstream words{choice};
  for (std::string word; words >> word;) {
    if (rules::find_variant(word)) ids.push_back(word);
  }
  return ids;
}

}  // namespace crownhead::server
