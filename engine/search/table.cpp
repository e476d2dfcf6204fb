#include "engine/search/table.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include <sys/mman.h>

namespace crownhead::engine {
namespace {

/// Lookups jump all over the table, and so are quicker on large pages. The system may refuse.
void ask_for_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t page = std::size_t{2} << 20;
  if (std::align(page, page, start, bytes) != nullptr) madvise(start, bytes / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace

void Table::reset(std::size_t bytes) {
  const std::size_t count = std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1));
  if (count > buckets_.capacity()) {
    buckets_ = std::vector<Bucket>{};
    buckets_.reserve(count);
    ask_for_large_pages(buckets_.data(), count * sizeof(Bucket));
  }
  buckets_.assign(count, Bucket{});
  mask_ = count - 1;
  age_ = 0;
}

}  // namespace crownhead::engine
