// Looks positions up in the tables of a folder.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/tables/ending.hpp"
#include "rules/draw_counters.hpp"

namespace crownhead::engine::tables {

/// For one thread at a time. It keeps the blocks that it has last read, in up to 32 MiB.
class Prober {
 public:
  /// A damaged file is left out, and `tell` gets a sentence that names it: here if that shows at once, and
  /// otherwise when its damaged part is first read.
  Prober(rules::Variant variant, std::filesystem::path folder, std::function<void(const std::string&)> tell);
  Prober(const Prober&) = delete;
  Prober& operator=(const Prober&) = delete;
  ~Prober();

  rules::Variant variant() const { return variant_; }
  /// No table here has more pieces. 0 if there is none.
  int pieces() const { return pieces_; }

  /// Nothing if the position's table is not here. No man may stand on its crowning row.
  std::optional<Ending> probe(const rules::Position& position);

  /// What the search makes of a position `ply` plies from its root, where the move limits count too.
  std::optional<int> score(const rules::Position& position, const rules::DrawCounters& counters, int ply);

 private:
  struct Table;
  struct Block;

  void leave_out(std::unique_ptr<Table>& table);

  rules::Variant variant_;
  std::filesystem::path folder_;
  std::function<void(const std::string&)> tell_;
  int pieces_ = 0;
  /// By `Material::slot`.
  std::vector<std::unique_ptr<Table>> tables_;
  std::vector<std::unique_ptr<Block>> blocks_;
};

}  // namespace crownhead::engine::tables
