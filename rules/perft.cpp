#include "rules/perft.hpp"

#include "rules/generator.hpp"
#include "rules/legal_moves.hpp"
#include "rules/processor.hpp"

namespace crownhead::rules {
namespace {

/// Tuning slows the build, so it is kept to the usual boards: 8x8 and 10x10 on the dark squares.
constexpr bool is_tuned(Variant variant) {
  return rules_of(variant).board.size <= 10 && !rules_of(variant).board.every_square;
}

template <Variant V, class Processor>
class Counter {
  using Moves = Generator<V>;
  using Here = typename Moves::Position;

 public:
  template <Side Us>
  std::uint64_t leaves(const Here& position, int depth) {
    if constexpr (is_tuned(V)) {
      return Processor::run([this, &position, depth] { return expand<Us>(position, depth); });
    } else {
      return expand<Us>(position, depth);
    }
  }

  bool complete() const { return complete_; }

 private:
  template <Side Us>
  std::uint64_t expand(const Here& position, int depth) {
    typename Moves::List moves;
    Moves::template generate_for<Us>(position, moves);
    complete_ = complete_ && moves.complete();
    if (depth == 1 || !complete_) return moves.size();

    // Telling the compiler whose turn it is lets it keep the next position in registers.
    Here known = position;
    known.turn = Us;
    std::uint64_t total = 0;
    for (const auto& move : moves) {
      const Here next = Moves::play(known, move);
      const int counted = depth == 2 ? Moves::template count_quickly<other(Us)>(next) : -1;
      total += counted >= 0 ? counted : leaves<other(Us)>(Moves::play(known, move), depth - 1);
    }
    return total;
  }

  bool complete_ = true;
};

template <Variant V, class Processor>
Checked<std::uint64_t> count_leaves(const Position& position, int depth) {
  Counter<V, Processor> counter;
  const auto root = position.as<typename Generator<V>::Bits>();
  const std::uint64_t total = position.turn == Side::white
                                  ? counter.template leaves<Side::white>(root, depth)
                                  : counter.template leaves<Side::black>(root, depth);
  if (!counter.complete()) return too_complex(default_work_limit);
  return total;
}

}  // namespace

Checked<std::uint64_t> perft(Variant variant, const Position& position, int depth) {
  if (depth <= 0) return std::uint64_t{1};
  return with_variant(variant, [&]<Variant V>() {
    return with_processor<is_tuned(V)>(
        [&]<class Processor>() { return count_leaves<first_with_moves_of(V), Processor>(position, depth); });
  });
}

}  // namespace crownhead::rules
