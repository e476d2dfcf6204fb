#include "engine/tables/table_file.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include <boost/endian/conversion.hpp>
#include <boost/interprocess/file_mapping.hpp>
#include <fmt/core.h>
#include <zstd.h>

#include "engine/in_parallel.hpp"

namespace crownhead::engine::tables {
namespace {

constexpr std::size_t end_bytes = 8;
constexpr int zstd_level = 6;

using Planes = std::array<unsigned char, 2 * TableFile::block_size>;

std::string heading(rules::Variant variant, const Material& material) {
  return fmt::format("Crownhead table 1 {}\n", name_of(variant, material));
}

std::size_t block_count(const Index& index) {
  return (index.size() + TableFile::block_size - 1) / TableFile::block_size;
}

std::size_t size_of(const Index& index, std::size_t block) {
  return std::min<std::size_t>(TableFile::block_size, index.size() - block * TableFile::block_size);
}

std::string pack_block(std::span<const Code> codes) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd{ZSTD_createCCtx(),
                                                                               &ZSTD_freeCCtx};
  ZSTD_CCtx_setParameter(zstd.get(), ZSTD_c_compressionLevel, zstd_level);
  ZSTD_CCtx_setParameter(zstd.get(), ZSTD_c_checksumFlag, 1);
  Planes planes{};
  for (std::size_t i = 0; i < codes.size(); ++i) {
    planes[i] = static_cast<unsigned char>(codes[i]);
    planes[codes.size() + i] = static_cast<unsigned char>(codes[i] >> 8);
  }
  std::array<char, ZSTD_COMPRESSBOUND(sizeof(Planes))> frame{};
  const std::size_t size =
      ZSTD_compress2(zstd.get(), frame.data(), frame.size(), planes.data(), 2 * codes.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  return {frame.data(), size};
}

}  // namespace

std::filesystem::path file_of(const std::filesystem::path& folder, rules::Variant variant,
                              const Material& material) {
  return folder / (name_of(variant, material) + ".table");
}

std::string pack(rules::Variant variant, const Solved& table, int threads) {
  std::vector<std::string> blocks(block_count(table.index));
  in_parallel(blocks.size(), threads, [&](std::size_t block) {
    blocks[block] = pack_block(
        std::span{table.codes}.subspan(block * TableFile::block_size, size_of(table.index, block)));
  });
  std::string bytes = heading(variant, table.material);
  std::uint64_t end = 0;
  for (const std::string& block : blocks) {
    std::array<unsigned char, end_bytes> written{};
    boost::endian::store_little_u64(written.data(), end += block.size());
    bytes.append(written.begin(), written.end());
  }
  bytes.reserve(bytes.size() + end);
  for (const std::string& block : blocks) bytes += block;
  return bytes;
}

std::optional<TableFile> TableFile::open(const std::filesystem::path& folder, rules::Variant variant,
                                         const Material& material) {
  namespace ipc = boost::interprocess;
  TableFile file{variant, material};
  try {
    file.region_ = {ipc::file_mapping{file_of(folder, variant, material).c_str(), ipc::read_only},
                    ipc::read_only};
  } catch (const ipc::interprocess_exception&) {
    return std::nullopt;
  }
  const std::string_view bytes{static_cast<const char*>(file.region_.get_address()), file.region_.get_size()};
  const std::string expected = heading(variant, material);
  const std::size_t blocks = block_count(file.index_);
  if (!bytes.starts_with(expected) || bytes.size() < expected.size() + blocks * end_bytes)
    return std::nullopt;
  file.ends_ = bytes.substr(expected.size(), blocks * end_bytes);
  file.blocks_ = bytes.substr(expected.size() + file.ends_.size());
  if (file.end_of(blocks - 1) != file.blocks_.size()) return std::nullopt;
  return file;
}

std::uint64_t TableFile::end_of(std::size_t block) const {
  return boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(&ends_[block * end_bytes]));
}

bool TableFile::read_block(std::size_t block, std::span<Code> codes) const {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd{ZSTD_createDCtx(),
                                                                               &ZSTD_freeDCtx};
  const std::uint64_t start = block == 0 ? 0 : end_of(block - 1);
  if (start >= end_of(block) || end_of(block) > blocks_.size()) return false;
  const std::size_t size = size_of(index_, block);
  Planes planes{};
  if (ZSTD_decompressDCtx(zstd.get(), planes.data(), planes.size(), &blocks_[start], end_of(block) - start) !=
      2 * size)
    return false;
  for (std::size_t i = 0; i < size; ++i) codes[i] = static_cast<Code>(planes[i] | planes[size + i] << 8);
  return true;
}

std::optional<Solved> TableFile::read_all() const {
  Solved table{material_, index_, std::vector<Code>(index_.size())};
  for (std::size_t block = 0; block < block_count(index_); ++block) {
    if (!read_block(block, std::span{table.codes}.subspan(block * block_size))) return std::nullopt;
  }
  return table;
}

}  // namespace crownhead::engine::tables
