#include "tests/rules/plain_generator.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"

namespace crownhead::rules {
namespace {

using enum Variant;

struct Cell {
  int row;
  int column;

  Cell operator+(Cell step) const { return {row + step.row, column + step.column}; }
};

struct Line {
  std::vector<Cell> stops;
  std::vector<Cell> victims;
  /// For each victim, `k` or `m`.
  std::string haul;
  bool started_as_king = false;
  bool king = false;
};

class Plain {
 public:
  Plain(Variant variant, const Position& position)
      : variant_(variant), board_(rules_of(variant).board), forward_(position.turn == Side::white ? -1 : 1) {
    for (const Square square : SquaresOf{board_.squares()}) {
      const bool king = has(position.kings, square);
      at(cell_of(square)) = has(position.pieces[position.turn], square) ? (king ? 'K' : 'M')
                            : has(position.occupied(), square)          ? (king ? 'k' : 'm')
                                                                        : '.';
    }
    for (const Square square : SquaresOf{position.pieces[position.turn]}) ours_.push_back(cell_of(square));
  }

  std::vector<Line> lines() {
    std::vector<Line> captures;
    std::vector<Line> steps;
    for (const Cell from : ours_) {
      const char piece = std::exchange(at(from), '.');
      const Line line{.stops = {from}, .started_as_king = piece == 'K', .king = piece == 'K'};
      for (const Line& found : jumps(line, {0, 0})) captures.push_back(found);
      add_steps(line, steps);
      at(from) = piece;
    }
    std::vector<int> best;
    for (const Line& line : captures) best = std::max(best, worth(line));
    std::erase_if(captures, [&](const Line& line) { return worth(line) < best; });
    return captures.empty() ? steps : captures;
  }

  bool crowns(const Line& line) const {
    return !line.started_as_king && (line.king || on_far_row(line.stops.back()));
  }

 private:
  Cell cell_of(Square square) const { return {board_.row_of(square), board_.column_of(square)}; }
  /// The grid has a margin of zeros all round.
  char& at(Cell cell) { return grid_[cell.row + 2][cell.column + 2]; }
  bool is(std::initializer_list<Variant> variants) const {
    return std::ranges::count(variants, variant_) != 0;
  }
  bool on_far_row(Cell cell) const {
    return variant_ != simple && cell.row == (forward_ < 0 ? 0 : board_.height - 1);
  }
  bool flies(const Line& line) const { return line.king && !is({english, italian}); }
  bool is_like_russian() const { return is({russian, spantsiretti, giveaway, diagonal, simple}); }

  /// Each number settles the ties of those before it.
  std::vector<int> worth(const Line& line) const {
    const int pieces = static_cast<int>(line.haul.size());
    const int kings = static_cast<int>(std::ranges::count(line.haul, 'k'));
    const int by_king = line.started_as_king ? 1 : 0;
    if (is({english, pool, thai}) || is_like_russian()) return {};
    if (is({frisian, frysk})) return {100 * pieces + 99 * kings, by_king};
    if (variant_ == czech) return {by_king};
    if (variant_ == spanish) return {pieces, kings};
    if (variant_ != italian) return {pieces};
    std::vector<int> steps{pieces, by_king, kings};
    for (const char victim : line.haul) steps.push_back(victim == 'k' ? 1 : 0);
    return steps;
  }

  std::vector<Cell> directions(bool king, bool capturing) const {
    std::vector<Cell> all{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    if (variant_ == turkish || (is({armenian, dameo}) && capturing)) all.clear();
    if (is({turkish, armenian, dameo})) all.insert(all.end(), {{1, 0}, {-1, 0}, {0, 1}, {0, -1}});
    if (variant_ == dameo && !king && !capturing) std::erase_if(all, [](Cell step) { return step.row == 0; });
    if (is({frisian, frysk}) && capturing) all.insert(all.end(), {{2, 0}, {-2, 0}, {0, 2}, {0, -2}});
    if (!king && (!capturing || is({english, turkish, italian, spanish, czech, thai, armenian}))) {
      std::erase_if(all, [&](Cell step) { return step.row * forward_ < 0; });
    }
    return all;
  }

  void add_steps(const Line& start, std::vector<Line>& lines) {
    for (const Cell step : directions(start.king, false)) {
      Cell to = start.stops[0] + step;
      while (variant_ == dameo && !start.king && at(to) == 'M') to = to + step;
      for (; at(to) == '.'; to = to + step) {
        lines.emplace_back(start).stops.push_back(to);
        if (!flies(start)) break;
      }
    }
  }

  /// Every way to finish `line` with at least one more jump.
  std::vector<Line> jumps(const Line& line, Cell last_step) {
    std::vector<Line> finished;
    for (const Cell step : directions(line.king, true)) {
      if (is({turkish, armenian}) && step.row == -last_step.row && step.column == -last_step.column) continue;
      Cell victim = line.stops.back() + step;
      while (flies(line) && at(victim) == '.') victim = victim + step;
      const char piece = at(victim);
      if (piece != 'm' && (piece != 'k' || (variant_ == italian && !line.king))) continue;

      at(victim) = is({turkish, armenian, thai}) ? '.' : '#';
      std::vector<Line> stopping;
      std::vector<Line> going_on;
      for (Cell landing = victim + step; at(landing) == '.'; landing = landing + step) {
        Line next = line;
        next.stops.push_back(landing);
        next.victims.push_back(victim);
        next.haul += piece;
        next.king = line.king || ((is_like_russian() || variant_ == armenian) && on_far_row(landing));
        if (variant_ != killer || piece != 'k' || stopping.empty()) stopping.push_back(next);
        for (const Line& longer : jumps(next, step)) going_on.push_back(longer);
        if (!flies(line) || variant_ == thai) break;
      }
      at(victim) = piece;
      for (const Line& found : going_on.empty() ? stopping : going_on) finished.push_back(found);
    }
    return finished;
  }

  Variant variant_;
  Board board_;
  int forward_;
  std::array<std::array<char, 16>, 16> grid_{};
  std::vector<Cell> ours_;
};

std::string describe(Variant variant, const std::vector<Square>& stops, const std::vector<Square>& victims,
                     bool crowns) {
  std::string text;
  for (const Square stop : stops) text.append(text.empty() ? "" : "x").append(square_name(variant, stop));
  text += " takes";
  for (const Square victim : victims) text.append(" ").append(square_name(variant, victim));
  return crowns ? text + " crowns" : text;
}

}  // namespace

std::multiset<std::string> plain_paths(Variant variant, const Position& position) {
  if (variant == Variant::breakthrough && position.kings != 0) return {};
  const auto squares = [&](const std::vector<Cell>& cells) {
    std::vector<Square> found;
    found.reserve(cells.size());
    for (const Cell cell : cells) found.push_back(rules_of(variant).board.at(cell.row, cell.column));
    return found;
  };
  Plain plain{variant, position};
  std::multiset<std::string> paths;
  for (const Line& line : plain.lines()) {
    paths.insert(describe(variant, squares(line.stops), squares(line.victims), plain.crowns(line)));
  }
  return paths;
}

std::string describe_path(Variant variant, const Path& path) {
  return describe(variant, {path.route.begin(), path.route.end()}, captures_in_order(variant, path),
                  path.move.promotes);
}

}  // namespace crownhead::rules
