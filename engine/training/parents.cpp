#include "engine/training/parents.hpp"

#include <map>
#include <utility>

#include "engine/eval/features.hpp"

namespace crownhead::engine {
namespace {

using rules::Square;
using rules::SquaresOf;
using rules::Wide;

/// Links to whichever of two opposite parents has the lower number.
Parents::Link link(int seen, int opposite) {
  return seen < opposite ? seen : seen > opposite ? -opposite : 0;
}

class Linker {
 public:
  explicit Linker(rules::Variant variant) : board_(rules_of(variant).board), starts_(lane_starts(variant)) {
    parents_.of_cell.resize(starts_.back());
  }

  void link_pattern(int lane, const Pattern& pattern) {
    Wide upper = 0;
    for (const Square square : SquaresOf{pattern.squares}) {
      if (2 * rules::count(upper) < rules::count(pattern.squares)) upper |= rules::bit(square);
    }
    const std::vector<Parents::Link> whole = links_of(pattern);
    const std::vector<Parents::Link> first = links_of({upper, pattern.states});
    const std::vector<Parents::Link> second = links_of({pattern.squares ^ upper, pattern.states});
    for (std::size_t i = 0; i < whole.size(); ++i) {
      parents_.of_cell[starts_[lane] + i] = {whole[i], first[i % first.size()], second[i / first.size()]};
    }
  }

  /// The pairs of counts share what a lead is worth, and the two sides share what skew costs.
  void link_counts() {
    const int leads = take(2 * pair_base) + pair_base;
    const int skews = take(2 * lane_middle);
    for (int i = 0; i < 2 * lane_middle; ++i) {
      const int lead = i % pair_base - i / pair_base;
      parents_.of_cell[starts_[men_pair] + i] = {link(leads + lead, leads - lead)};
      parents_.of_cell[starts_[own_skew] + i] = {skews + i};
      if (i > 0) parents_.of_cell[starts_[their_skew] + i] = {-(skews + 2 * lane_middle - i)};
    }
  }

  Parents finish() { return std::move(parents_); }

 private:
  int take(int numbers) { return std::exchange(parents_.count, parents_.count + numbers); }

  int first_number(const Pattern& pattern) {
    const auto [found, is_new] = first_numbers_.try_emplace({pattern.squares, pattern.states}, 0);
    if (is_new) found->second = take(pattern.size());
    return found->second;
  }

  /// The other side sees the region turned round, so its digits in reverse, and with the colours swapped.
  std::vector<Parents::Link> links_of(const Pattern& pattern) {
    constexpr std::array swapped{0, 2, 1, 4, 3};
    Pattern opposite{0, pattern.states};
    std::vector<int> numbers{0};
    for (const Square square : SquaresOf{pattern.squares}) {
      opposite.squares |= rules::bit(turned(board_, square));
      const std::vector<int> shorter = std::exchange(numbers, {});
      for (int digit = 0; digit < pattern.states; ++digit) {
        for (const int number : shorter) numbers.push_back(number * pattern.states + swapped.at(digit));
      }
    }
    int seen = first_number(pattern);
    const int first_opposite = first_number(opposite);
    for (int& number : numbers) number = link(seen++, first_opposite + number);
    return numbers;
  }

  rules::Board board_;
  std::array<int, lane_count + 1> starts_;
  std::map<std::pair<Wide, int>, int> first_numbers_;
  Parents parents_;
};

}  // namespace

Parents parents_of(rules::Variant variant) {
  Linker linker{variant};
  linker.link_counts();
  int lane = first_pattern;
  for (const Pattern& pattern : patterns_of(variant)) linker.link_pattern(lane++, pattern);
  return linker.finish();
}

}  // namespace crownhead::engine
