#include "engine/eval/weights.hpp"

#include <optional>

#include <fmt/core.h>

#include "engine/eval/features.hpp"
#include "engine/score.hpp"

namespace crownhead::engine {
namespace {

/// A file is this line, then both weights of every cell. A weight is one signed byte, or the byte `escape`
/// and then two bytes, low one first.
std::string heading(rules::Variant variant) {
  return fmt::format("Crownhead weights 1 {} {}\n", rules_of(variant).id, lane_starts(variant).back());
}
constexpr int escape = -128;

void write_weight(std::string& bytes, int weight) {
  if (weight > escape && weight < -escape) {
    bytes.push_back(static_cast<char>(weight));
  } else {
    bytes.append({static_cast<char>(escape), static_cast<char>(weight), static_cast<char>(weight >> 8)});
  }
}

bool take_weight(const char*& at, const char* end, int& weight) {
  if (at == end) return false;
  weight = (static_cast<std::uint8_t>(*at++) ^ 128) - 128;
  if (weight != escape) return true;
  if (end - at < 2) return false;
  weight =
      static_cast<std::int16_t>(static_cast<std::uint8_t>(at[0]) | static_cast<std::uint8_t>(at[1]) << 8);
  at += 2;
  return true;
}

}  // namespace

Weights material_weights(rules::Variant variant) {
  Weights weights{variant, std::vector<Cell>(lane_starts(variant).back())};
  const int man = man_score * weight_per_score;
  const int king = rules_of(variant).kings_fly ? 3 * man : 4 * man / 3;
  weights.cells[cell::man] = Cell::of(man, man);
  weights.cells[cell::king] = Cell::of(king, king);
  return weights;
}

std::string write_weights(const Weights& weights) {
  std::string bytes = heading(weights.variant);
  for (const Cell cell : weights.cells) {
    write_weight(bytes, cell.early());
    write_weight(bytes, cell.late());
  }
  return bytes;
}

rules::Checked<Weights, std::string> read_weights(rules::Variant variant, std::string_view bytes) {
  const std::string expected = heading(variant);
  if (!bytes.starts_with(expected)) {
    return "These are not " + std::string{rules_of(variant).id} + " weights for this version of Crownhead.";
  }
  const char* at = bytes.data() + expected.size();
  const char* const end = bytes.data() + bytes.size();
  Weights weights = material_weights(variant);
  for (Cell& cell : weights.cells) {
    int early = 0;
    int late = 0;
    if (!take_weight(at, end, early) || !take_weight(at, end, late)) {
      return std::string{"The weights are cut short."};
    }
    cell = Cell::of(early, late);
  }
  if (at != end) return std::string{"The weights are followed by other data."};
  return weights;
}

}  // namespace crownhead::engine
