#include <stdexcept>

#include "engine/eval/weights.hpp"

namespace crownhead::engine {
namespace {

Weights unpack(rules::Variant variant) {
  const std::string_view file = built_in_weights_file(rules_of(variant).id);
  if (file.empty()) return material_weights(variant);
  auto weights = read_weights(variant, file);
  if (!weights) throw std::logic_error("The built-in weights do not fit the evaluation. " + weights.error());
  return std::move(*weights);
}

}  // namespace

const Weights& built_in_weights(rules::Variant variant) {
  return rules::with_variant(variant, []<rules::Variant V>() -> const Weights& {
    static const Weights weights = unpack(V);
    return weights;
  });
}

}  // namespace crownhead::engine
