// Makes the tables that a folder lacks.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "engine/tables/material.hpp"

namespace crownhead::engine::tables {

struct Order {
  rules::Variant variant = rules::Variant::international;
  /// From `fewest_pieces` to `most_pieces`.
  int pieces = fewest_pieces;
  std::filesystem::path folder;
  int threads = 1;
};

/// What an order takes, for the tables that have no file yet.
struct Needs {
  int tables = 0;
  /// An estimate on the high side, as nobody knows beforehand how well a table packs.
  std::uint64_t disk_bytes = 0;
  std::uint64_t memory_bytes = 0;
};

Needs needs_of(const Order& order);

struct Progress {
  enum class Deed : std::uint8_t { kept, made, remade };

  Deed deed;
  std::filesystem::path file;
  /// The part of the order that is done with this table, by size.
  double done;
};

/// Each file is written whole or not at all, so a build that was broken off goes on where it was. A damaged
/// file is made again. The result is a sentence if it fails.
[[nodiscard]] std::optional<std::string> build(const Order& order,
                                               const std::function<void(const Progress&)>& report);

}  // namespace crownhead::engine::tables
