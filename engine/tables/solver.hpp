// Works out every position of one material, backwards from the ends of games.
#pragma once

#include <memory>
#include <vector>

#include "engine/tables/ending.hpp"
#include "engine/tables/index.hpp"

namespace crownhead::engine::tables {

/// A whole table, unpacked. A place that is no position repeats the code before it, which packs well.
struct Solved {
  Material material;
  Index index;
  std::vector<Code> codes;
};

/// By `Material::slot`.
using Known = std::vector<std::unique_ptr<Solved>>;

/// The tables of `material` and, if that is another, of its `swapped`. `known` must have every table that a
/// capture or a crowning leads to from those two.
std::vector<Solved> solve(rules::Variant variant, const Material& material, const Known& known, int threads);

/// The memory that `solve` takes for each place.
inline constexpr int solving_bytes = sizeof(Code) + 1;

}  // namespace crownhead::engine::tables
