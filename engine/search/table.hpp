// The transposition table: what earlier searches found out about a position.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <vector>

namespace crownhead::engine {

/// Several threads may `find` and `store` at once. An entry is read and written in one piece.
class Table {
 public:
  /// Flags: an exact score is both bounds.
  static constexpr std::uint8_t lower_bound = 1;
  static constexpr std::uint8_t upper_bound = 2;
  static constexpr std::uint8_t no_move = 255;

  struct Entry {
    /// The top 24 bits of the key, then the search that wrote the entry (6 bits) and its bounds (2).
    std::uint32_t tag = 0;
    std::int16_t score = 0;
    /// An index into the generator's list.
    std::uint8_t move = no_move;
    std::uint8_t depth = 0;

    bool is(std::uint8_t bound) const { return (tag & bound) != 0; }
  };

  /// Empties the table and gives it at most `bytes`. Memory once taken is kept.
  void reset(std::size_t bytes);

  /// Makes the present entries the first to be replaced.
  void begin_search() { age_ = (age_ + 4) & age_bits; }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[key & mask_]); }

  /// An entry with no bounds and no move if the position is unknown.
  Entry find(std::uint64_t key) {
    for (Slot& slot : buckets_[key & mask_].slots) {
      if (const Entry entry = slot.read(); matches(entry, key)) return entry;
    }
    return {};
  }

  void store(std::uint64_t key, int depth, int score, std::uint8_t bounds, std::uint8_t move) {
    auto& slots = buckets_[key & mask_].slots;
    const Entry deep = slots[0].read();
    const Entry recent = slots[1].read();
    const bool outranks_deep = depth >= deep.depth || (deep.tag & age_bits) != age_;
    const bool replaces_deep = matches(deep, key) || (!matches(recent, key) && outranks_deep);
    const Entry entry = replaces_deep ? deep : recent;
    if (matches(entry, key)) {
      if (depth < entry.depth) return;
      if (move == no_move) move = entry.move;
    }
    slots[replaces_deep ? 0 : 1].write({(check_of(key) << 8) | age_ | bounds,
                                        static_cast<std::int16_t>(score), move,
                                        static_cast<std::uint8_t>(depth)});
  }

 private:
  static constexpr std::uint32_t age_bits = 0xfc;

  struct Slot {
    std::uint64_t bits = std::bit_cast<std::uint64_t>(Entry{0, 0, no_move, 0});

    Entry read() { return std::bit_cast<Entry>(std::atomic_ref{bits}.load(std::memory_order_relaxed)); }
    void write(Entry entry) {
      std::atomic_ref{bits}.store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
    }
  };

  struct alignas(16) Bucket {
    std::array<Slot, 2> slots;
  };

  static std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 40); }
  static bool matches(const Entry& entry, std::uint64_t key) { return entry.tag >> 8 == check_of(key); }

  std::vector<Bucket> buckets_;
  std::size_t mask_ = 0;
  std::uint32_t age_ = 0;
};

}  // namespace crownhead::engine
