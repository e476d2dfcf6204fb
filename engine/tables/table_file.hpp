// One table on disk, of which a small part can be read alone.
//
// The file is a line that names the table, then where each block ends as eight bytes with the lowest first,
// then the blocks. A block is a zstd frame with its checksum: the low bytes of its codes, then the high
// bytes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <boost/interprocess/mapped_region.hpp>

#include "engine/tables/solver.hpp"

namespace crownhead::engine::tables {

std::filesystem::path file_of(const std::filesystem::path& folder, rules::Variant variant,
                              const Material& material);

/// The bytes of a table's file.
std::string pack(rules::Variant variant, const Solved& table, int threads);

/// For any number of threads at once.
class TableFile {
 public:
  /// The codes in every block but the last.
  static constexpr std::size_t block_size = 8192;

  /// Nothing if the file cannot be read, or is not this table, or is cut short.
  static std::optional<TableFile> open(const std::filesystem::path& folder, rules::Variant variant,
                                       const Material& material);

  const Index& index() const { return index_; }
  /// Fills the start of `codes`. False if the block is damaged.
  [[nodiscard]] bool read_block(std::size_t block, std::span<Code> codes) const;
  /// Nothing if any block is damaged.
  std::optional<Solved> read_all() const;

 private:
  TableFile(rules::Variant variant, const Material& material)
      : material_(material), index_(variant, material) {}

  std::uint64_t end_of(std::size_t block) const;

  Material material_;
  Index index_;
  boost::interprocess::mapped_region region_;
  std::string_view ends_;
  std::string_view blocks_;
};

}  // namespace crownhead::engine::tables
