// The numbers of one variant's evaluation, and their file format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/checked.hpp"
#include "rules/variant.hpp"

namespace crownhead::engine {

/// Two 16-bit weights in one word, so that one addition sums both. `early` holds on a full board and `late`
/// on an empty one. In the cell of an ending they are the factor, less `factor_unit`, and the term to add.
struct Cell {
  std::uint32_t both = 0;

  static constexpr Cell of(int early, int late) {
    return {(static_cast<std::uint32_t>(early) << 16) + static_cast<std::uint32_t>(late)};
  }
  constexpr int early() const { return static_cast<std::int16_t>((both + 0x8000) >> 16); }
  constexpr int late() const { return static_cast<std::int16_t>(both); }
  constexpr bool operator==(const Cell&) const = default;
};

inline constexpr int weight_per_score = 2;
inline constexpr int factor_unit = 256;

/// One cell for each feature of features.hpp.
struct Weights {
  rules::Variant variant;
  std::vector<Cell> cells;

  bool operator==(const Weights&) const = default;
};

/// Counts men and kings, and nothing else.
Weights material_weights(rules::Variant variant);

/// The weights in engine/weights/, or material alone for a variant that has none there. They are unpacked on
/// first use, on any thread.
const Weights& built_in_weights(rules::Variant variant);
/// The bytes of engine/weights/ID.weights, or none. The build writes this function.
std::string_view built_in_weights_file(std::string_view id);

std::string write_weights(const Weights& weights);
rules::Checked<Weights, std::string> read_weights(rules::Variant variant, std::string_view bytes);

}  // namespace crownhead::engine
