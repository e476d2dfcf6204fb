// A first pass gives each position what its captures and crownings come to, as those lead to tables that are
// done, and counts its other moves. Then the positions that end in 0 plies, in 1 and so on are taken in turn,
// and each move that leads to one of them is taken back. A position is won as soon as one move leads to a
// loss, and lost once all of them lead to a win. What is left is drawn.
#include "engine/tables/solver.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <stdexcept>

#include "engine/in_parallel.hpp"
#include "rules/generator.hpp"
#include "rules/legal_moves.hpp"

namespace crownhead::engine::tables {
namespace {

using rules::Move;
using rules::Position;
using rules::Side;

/// The plain moves of one position. So few pieces never have too many for it.
class PlainMoves {
 public:
  template <class Bits>
  void add(const rules::BasicMove<Bits>& move) {
    moves_[size_++] = move.template as<rules::Wide>();
  }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::size_t size_ = 0;
  std::array<Move, rules::MoveList<rules::Wide>::capacity> moves_;
};

/// The parts of a variant's generator that are quick to compile. The solver itself is compiled once.
struct Generator {
  bool (*white_can_capture)(const Position&);
  rules::BySide<void (*)(const Position&, PlainMoves&)> add_plain_moves;

  template <rules::Variant V>
  static Generator of() {
    using Moves = rules::Generator<V>;
    using Bits = typename Moves::Bits;
    return {[](const Position& position) {
              return Moves::template capturers<Side::white>(position.as<Bits>()) != 0;
            },
            {[](const Position& position, PlainMoves& moves) {
               Moves::template add_plain_moves<Side::white>(position.as<Bits>(), moves);
             },
             [](const Position& position, PlainMoves& moves) {
               Moves::template add_plain_moves<Side::black>(position.as<Bits>(), moves);
             }}};
  }
};

constexpr std::size_t chunk_size = 4096;
constexpr std::uint8_t no_position = 255;

template <class Value>
Value load(Value& value) {
  return std::atomic_ref{value}.load(std::memory_order_relaxed);
}
template <class Value>
void store(Value& place, Value value) {
  std::atomic_ref{place}.store(value, std::memory_order_relaxed);
}

/// A table in the making. While a position has open moves, a code that loses is only the least that it will
/// be.
struct Draft {
  Solved table;
  Positions positions{table.index};
  /// The moves that are not yet known to lose. 0 once the code is final, which a capture's is from the start.
  std::vector<std::uint8_t> open_moves;
  /// The highest code in each chunk, so that the later plies pass over most of them.
  std::vector<Code> highest;

  Draft(rules::Variant variant, const Material& material) : table{material, Index{variant, material}, {}} {
    table.codes.resize(table.index.size());
    open_moves.resize(table.index.size());
    highest.resize((table.index.size() + chunk_size - 1) / chunk_size);
  }

  std::size_t end_of(std::size_t chunk) const {
    return std::min((chunk + 1) * chunk_size, table.codes.size());
  }
};

class Solver {
 public:
  Solver(rules::Variant variant, const Known& known, int threads)
      : variant_(variant),
        rules_(rules_of(variant)),
        generator_(rules::with_variant(
            variant, []<rules::Variant V>() { return Generator::of<first_with_moves_of(V)>(); })),
        known_(known),
        threads_(threads) {}

  std::vector<Solved> run(const Material& material) {
    std::deque<Draft> drafts;
    drafts.emplace_back(variant_, material);
    if (material.swapped() != material) drafts.emplace_back(variant_, material.swapped());
    for (Draft& draft : drafts)
      in_parallel(draft.highest.size(), threads_, [&](std::size_t chunk) { begin(draft, chunk); });

    const auto highest = [](const Draft& draft) { return std::ranges::max(draft.highest); };
    for (Code code = no_move_left; code <= std::max(highest(drafts.front()), highest(drafts.back()));
         ++code) {
      for (Draft& draft : drafts) {
        Draft& earlier = &draft == &drafts.front() ? drafts.back() : drafts.front();
        in_parallel(draft.highest.size(), threads_,
                    [&](std::size_t chunk) { pass_back(draft, chunk, code, earlier); });
      }
    }

    std::vector<Solved> tables;
    for (Draft& draft : drafts) {
      in_parallel(draft.highest.size(), threads_, [&](std::size_t chunk) { finish(draft, chunk); });
      tables.push_back(std::move(draft.table));
    }
    return tables;
  }

 private:
  /// The code of `position` if `move`, a capture or a crowning, were its only one.
  Code code_by(const Position& position, const Move& move) const {
    const Position next = turned_round(variant_, after(rules_, position, move));
    if (next.pieces[Side::white] == 0 || (rules_.goal == rules::Goal::first_king && move.promotes))
      return no_move_left + 1;
    const Solved& table = *known_[Material::of(next).slot()];
    const Code code = table.codes[table.index.place_of(next)];
    return code == drawn ? drawn : static_cast<Code>(code + 1);
  }

  /// Higher for the code that the side to move would rather have.
  int merit(Code code) const {
    constexpr int far = 1 << 16;
    return code == drawn ? 0 : is_win(rules_, code) ? far - code : code - far;
  }

  void begin(Draft& draft, std::size_t chunk) const {
    std::vector<rules::Path> captures;
    for (std::size_t place = chunk * chunk_size; place < draft.end_of(chunk); ++place) {
      const auto position = draft.positions.at(place);
      if (!position) {
        draft.open_moves[place] = no_position;
        continue;
      }
      std::optional<Code> best;
      const auto weigh = [&](const Move& move) {
        const Code code = code_by(*position, move);
        if (!best || merit(code) > merit(*best)) best = code;
      };
      std::uint8_t open = 0;
      if (generator_.white_can_capture(*position)) {
        if (!list_paths(variant_, *position, captures))
          throw std::logic_error("A few pieces had too many captures.");
        for (const rules::Path& path : captures) weigh(path.move);
      } else if (rules_.one_piece_each_draws && draft.table.material.pieces() == 2) {
        best = drawn;
      } else {
        PlainMoves moves;
        generator_.add_plain_moves[Side::white](*position, moves);
        for (const Move& move : moves) move.promotes ? weigh(move) : void(++open);
        // A crowning that draws is a move that will never be known to lose.
        if (open > 0 && best == drawn) ++open;
      }
      draft.open_moves[place] = open;
      draft.table.codes[place] = best.value_or(open > 0 ? drawn : no_move_left);
      draft.highest[chunk] = std::max(draft.highest[chunk], draft.table.codes[place]);
    }
  }

  /// Tells the positions of `earlier` about their moves to those of one chunk that have `code`.
  void pass_back(Draft& draft, std::size_t chunk, Code code, Draft& earlier) const {
    if (load(draft.highest[chunk]) < code) return;
    const bool won = is_win(rules_, code);
    const std::size_t end = draft.end_of(chunk);
    for (std::size_t place = chunk * chunk_size; place < end; ++place) {
      if (load(draft.table.codes[place]) != code || (!won && load(draft.open_moves[place]) != 0)) continue;
      each_position_before(earlier.table.index, turned_round(variant_, draft.positions.at(place).value()),
                           [&](const Position& before) {
                             learn(earlier, earlier.table.index.place_of(before),
                                   static_cast<Code>(code + 1));
                           });
    }
  }

  /// Calls `visit` with each position from which White reaches `now` by a plain move, captures aside.
  template <class Visit>
  void each_position_before(const Index& index, const Position& now, const Visit& visit) const {
    // White's pieces go back as Black's would go forward.
    PlainMoves moves;
    generator_.add_plain_moves[Side::black](
        {.pieces = {now.pieces[Side::black], now.pieces[Side::white]}, .kings = now.kings}, moves);
    for (const Move& back : moves) {
      const rules::Wide both = rules::bit(back.from) | rules::bit(back.to);
      Position before = now;
      before.turn = Side::white;
      before.pieces[Side::white] ^= both;
      if (rules::has(now.kings, back.from)) before.kings ^= both;
      if (index.run_count(Side::white) == 1) {
        visit(before);
        continue;
      }
      for (int run = 0; run < index.run_count(Side::white); ++run) {
        before.king_run[Side::white] = index.run_numbered(run, before.kings_of(Side::white));
        if (after(rules_, before, Move{0, back.to, back.from, false}).king_run == now.king_run) visit(before);
      }
    }
  }

  /// One move of the position at `place` comes to `code`. In one pass all such codes are the same, so the
  /// threads may write in any order.
  void learn(Draft& draft, std::uint64_t place, Code code) const {
    if (load(draft.open_moves[place]) == 0) return;
    const Code so_far = load(draft.table.codes[place]);
    if (is_win(rules_, so_far) && so_far <= code) return;
    if (!is_win(rules_, code)) {
      if (is_win(rules_, so_far)) return;
      if (std::atomic_ref{draft.open_moves[place]}.fetch_sub(1, std::memory_order_relaxed) > 1 ||
          so_far > code)
        return;
    }
    store(draft.table.codes[place], code);
    if (Code& highest = draft.highest[place / chunk_size]; load(highest) < code) store(highest, code);
  }

  void finish(Draft& draft, std::size_t chunk) const {
    Code before = drawn;
    for (std::size_t place = chunk * chunk_size; place < draft.end_of(chunk); ++place) {
      Code& code = draft.table.codes[place];
      if (draft.open_moves[place] == no_position) {
        code = before;
      } else if (draft.open_moves[place] != 0 && !is_win(rules_, code)) {
        code = drawn;
      }
      before = code;
    }
  }

  rules::Variant variant_;
  const rules::VariantRules& rules_;
  Generator generator_;
  const Known& known_;
  int threads_;
};

}  // namespace

std::vector<Solved> solve(rules::Variant variant, const Material& material, const Known& known, int threads) {
  return Solver{variant, known, threads}.run(material);
}

}  // namespace crownhead::engine::tables
