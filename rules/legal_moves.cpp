#include "rules/legal_moves.hpp"

#include <set>
#include <tuple>

#include "rules/generator.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules {
namespace {

/// Bounds the memory of one listing to 4 MiB, as the work limit bounds its time.
constexpr std::size_t most_paths = 65'000;

class PathSink {
 public:
  PathSink(std::vector<Path>& paths, int work_limit, bool keep_every_rank)
      : paths_(paths), work_left_(work_limit), keep_every_rank_(keep_every_rank) {}

  template <class Bits>
  void add(const BasicMove<Bits>& move) {
    Path& path = paths_.emplace_back();
    path.move = move.template as<Wide>();
    path.route.push_back(move.from);
    path.route.push_back(move.to);
  }

  template <class Bits>
  void add_capture(const BasicMove<Bits>& move, int rank) {
    if (!keep_every_rank_) {
      if (rank < best_rank_) return;
      if (rank > best_rank_) paths_.clear();
      best_rank_ = rank;
    }
    paths_.push_back({move.template as<Wide>(), route_});
    if (paths_.size() > most_paths) work_left_ = -1;
  }

  bool enter(Square square) {
    if (--work_left_ < 0) return false;
    route_.push_back(square);
    return true;
  }
  void leave() { route_.pop_back(); }
  bool complete() const { return work_left_ >= 0; }

 private:
  std::vector<Path>& paths_;
  Route route_;
  int best_rank_ = 0;
  int work_left_;
  bool keep_every_rank_;
};

/// Looks out for one plain move, and follows no capture.
struct PlainMoveSink {
  Square from;
  Square to;
  std::optional<Move> found;

  template <class Bits>
  void add(const BasicMove<Bits>& move) {
    if (move.from == from && move.to == to) found = move.template as<Wide>();
  }
  template <class Bits>
  void add_capture(const BasicMove<Bits>& /*move*/, int /*rank*/) {}
  static bool enter(Square /*square*/) { return false; }
  void leave() {}
};

template <class Sink>
void generate(Variant variant, const Position& position, Sink& sink) {
  with_variant(variant, [&]<Variant V>() {
    using Moves = Generator<first_with_moves_of(V)>;
    Moves::generate(position.as<typename Moves::Bits>(), sink);
  });
}

int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

}  // namespace

bool list_paths(Variant variant, const Position& position, std::vector<Path>& paths, int work_limit) {
  paths.clear();
  PathSink sink{paths, work_limit, false};
  generate(variant, position, sink);
  return sink.complete();
}

std::optional<Move> find_plain_move(Variant variant, const Position& position, Square from, Square to) {
  PlainMoveSink sink{from, to};
  generate(variant, position, sink);
  return sink.found;
}

std::vector<Path> list_all_captures(Variant variant, const Position& position) {
  std::vector<Path> paths;
  PathSink sink{paths, default_work_limit, true};
  generate(variant, position, sink);
  if (!paths.empty() && paths.front().move.captured == 0) paths.clear();
  return paths;
}

std::vector<Path> one_path_for_each_move(const std::vector<Path>& paths) {
  std::set<std::tuple<Square, Square, Wide>> seen;
  std::vector<Path> firsts;
  for (const Path& path : paths) {
    if (seen.emplace(path.move.from, path.move.to, path.move.captured).second) firsts.push_back(path);
  }
  return firsts;
}

std::vector<Square> captures_in_order(Variant variant, const Path& path) {
  const Board& board = rules_of(variant).board;
  std::vector<Square> victims;
  Wide left = path.move.captured;
  for (std::size_t leg = 1; left != 0; ++leg) {
    int row = board.row_of(path.route[leg - 1]);
    int column = board.column_of(path.route[leg - 1]);
    const int rows = sign(board.row_of(path.route[leg]) - row);
    const int columns = sign(board.column_of(path.route[leg]) - column);
    while (!board.contains(row, column) || !has(left, board.at(row, column))) {
      row += rows;
      column += columns;
    }
    victims.push_back(board.at(row, column));
    left ^= bit(victims.back());
  }
  return victims;
}

Fault too_complex(int work_limit) {
  return make_fault(Fault::Kind::too_complex, "rules.too_complex",
                    {{"steps", work_limit}, {"paths", std::int64_t{most_paths}}});
}

}  // namespace crownhead::rules
