// Principal variation search with a transposition table, reductions, and captures played out to quiet.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <optional>

#include "engine/eval/evaluation.hpp"
#include "engine/score.hpp"
#include "engine/search/move_order.hpp"
#include "engine/search/node.hpp"
#include "engine/search/tree.hpp"

namespace crownhead::engine {

template <rules::Variant V, class Processor>
class AlphaBeta final : public Tree {
  using Moves = rules::Generator<V>;
  using Bits = typename Moves::Bits;
  using Move = typename Moves::Move;
  using List = typename Moves::List;
  using Here = Node<V>;

 public:
  AlphaBeta(const rules::Game& game, const Weights& weights, const Memory& memory, Budget& budget)
      : root_(game, Evaluator<V>{weights}), evaluator_(weights), memory_(memory), budget_(budget) {
    for (int back = 0; back <= root_.counters.idle_plies(); ++back) {
      keys_[longest_past - back] = Here::key_of(game.position_at(game.ply() - back).template as<Bits>());
    }
  }

  int score_after(const rules::Move& move, int depth, int alpha, int beta) override {
    return -search(Here{root_, move.as<Bits>(), evaluator_}, 1, depth, -beta, -alpha);
  }

  int glance_after(const rules::Move& move) override {
    const Here child{root_, move.as<Bits>(), evaluator_};
    budget_.count_node();
    line_length_[1] = 0;
    return -(child.must_capture() || child.can_step() ? evaluate(child) : Here::score_without_move(1));
  }

  void line_after(const rules::Move& move, std::vector<rules::Move>& line) const override {
    line.assign(1, move);
    auto position = Moves::play(root_.position, move.as<Bits>());
    for (int i = 0; i < line_length_[1]; ++i) {
      List moves{work_limit};
      generate(position, moves);
      line.push_back(moves[lines_[1][i]].template as<rules::Wide>());
      position = Moves::play(position, moves[lines_[1][i]]);
    }
  }

 private:
  /// A position with more ways to capture than this is judged as it stands.
  static constexpr int work_limit = 2000;
  static constexpr int longest_past = 255;

  /// Near the leaves, a calm position that is far enough above beta is not searched.
  static constexpr int standing_depth = 4;
  static constexpr int standing_margin_a_ply = 30;
  /// Further up, a position is given up if a much shallower search puts it far enough above beta.
  static constexpr int probe_depth = 4;
  static constexpr int probe_margin(int depth) { return 20 + 10 * depth; }

  static void generate(const typename Moves::Position& position, List& moves) {
    Processor::run([&position, &moves] { Moves::generate(position, moves); });
  }
  int evaluate(const Here& node) const {
    return Processor::run([this, &node] { return evaluator_.evaluate(node.position, node.views); });
  }

  std::optional<int> look_up(const Here& node, int ply) const {
    if (memory_.endings == nullptr || rules::count(node.position.occupied()) > memory_.endings->pieces())
      return std::nullopt;
    return memory_.endings->score(node.position.template as<rules::Wide>(), node.counters, ply);
  }

  /// A side that can bring a position back once can do it again, so the first repetition counts as a draw.
  bool repeats(const Here& node, int ply) const {
    const int now = longest_past + ply;
    for (int back = 4; back <= node.counters.idle_plies(); back += 2) {
      if (keys_[now - back] == keys_[now]) return true;
    }
    return false;
  }

  void extend_line(int ply, std::size_t move) {
    lines_[ply][0] = static_cast<std::uint8_t>(move);
    std::copy_n(lines_[ply + 1].begin(), line_length_[ply + 1], lines_[ply].begin() + 1);
    line_length_[ply] = line_length_[ply + 1] + 1;
  }

  int search(const Here& node, int ply, int depth, int alpha, int beta) {
    line_length_[ply] = 0;
    if (depth > 0 || node.counters.idle_plies() >= 4) keys_[longest_past + ply] = Here::key_of(node.position);
    if (repeats(node, ply)) return 0;
    if (depth <= 0 || ply >= max_ply) return quiesce(node, ply, alpha, beta);
    return Processor::run(
        [this, &node, ply, depth, alpha, beta] { return branch(node, ply, depth, alpha, beta); });
  }

  int quiesce(const Here& node, int ply, int alpha, int beta) {
    budget_.count_node();
    line_length_[ply] = 0;
    if (node.must_capture()) {
      return Processor::run(
          [this, &node, ply, alpha, beta] { return play_captures(node, ply, alpha, beta); });
    }
    if (!node.can_step()) return Here::score_without_move(ply);
    if (node.plies_to_draw() == 0 || node.has_one_piece_each()) return 0;
    const std::optional<int> exact = look_up(node, ply);
    return exact ? *exact : evaluate(node);
  }

  int play_captures(const Here& node, int ply, int alpha, int beta) {
    if (node.plies_to_draw() == 0) return 0;
    List moves{work_limit};
    generate(node.position, moves);
    if (!moves.complete() || ply >= max_ply) return evaluate(node);
    int best = -infinite_score;
    for (std::size_t i = 0; i < moves.size() && best < beta && !budget_.spent(); ++i) {
      const int score = -quiesce(Here{node, moves[i], evaluator_}, ply + 1, -beta, -std::max(alpha, best));
      if (score > std::max(alpha, best) && score < beta) extend_line(ply, i);
      best = std::max(best, score);
    }
    return best;
  }

  /// Tries every way to do without searching the moves, and then searches them.
  int branch(const Here& node, int ply, int depth, int alpha, int beta) {
    budget_.count_node();
    if (alpha >= win_score - ply) return alpha;
    const bool captures = node.must_capture();
    if (!captures && !node.can_step()) return Here::score_without_move(ply);
    const int plies_to_draw = node.plies_to_draw();
    if (plies_to_draw == 0 || (!captures && node.has_one_piece_each())) return 0;
    // A move limit can spoil a table's win but never its draw, so only the win is searched on.
    const std::optional<int> exact = look_up(node, ply);
    if (exact == 0) return 0;

    // What a position is worth depends on how near a draw is, once the search can see that far.
    const std::uint64_t key = mix(keys_[longest_past + ply], std::min(plies_to_draw, 33));
    memory_.table.prefetch(key);
    const bool principal = beta - alpha > 1;
    const bool may_prune = !principal && !is_decisive(beta) && !exact;
    const bool calm = may_prune && !captures && !node.is_threatened();
    const int standing = calm ? evaluate(node) : 0;
    if (calm && depth <= standing_depth && standing - standing_margin_a_ply * depth >= beta) {
      return standing - standing_margin_a_ply * depth;
    }

    List moves{work_limit};
    generate(node.position, moves);
    if (!moves.complete()) return evaluate(node);
    if (captures && moves.size() == 1) {
      // A forced capture costs no depth, which is how shots are seen to their end.
      const int score = -search(Here{node, moves[0], evaluator_}, ply + 1, depth, -beta, -alpha);
      if (principal) extend_line(ply, 0);
      return score;
    }

    const Table::Entry known = memory_.table.find(key);
    if (!principal && known.depth >= depth) {
      const int score = seen_from_above(known.score, ply);
      if (known.is(score >= beta ? Table::lower_bound : Table::upper_bound)) return score;
    }
    if (may_prune && depth >= probe_depth && (!calm || standing >= beta)) {
      const int bar = beta + probe_margin(depth);
      const int shallow = depth * 9 / 20;
      if (known.depth < shallow || !known.is(Table::upper_bound) || known.score >= bar) {
        const int score = search(node, ply, shallow, bar - 1, bar);
        if (score >= bar) return is_decisive(score) ? score : score - probe_margin(depth);
      }
    }
    if (known.move == Table::no_move && depth >= 4) --depth;

    const auto [score, move] = search_moves(node, moves, known.move, ply, depth, alpha, beta);
    if (budget_.spent()) return 0;
    const int bounds = (score > alpha ? Table::lower_bound : 0) | (score < beta ? Table::upper_bound : 0);
    memory_.table.store(key, depth, seen_from_above(score, -ply), static_cast<std::uint8_t>(bounds), move);
    return score;
  }

  struct Best {
    int score = -infinite_score;
    std::uint8_t move = Table::no_move;
  };

  Best search_moves(const Here& node, const List& moves, std::uint8_t first, int ply, int depth, int alpha,
                    int beta) {
    const bool principal = beta - alpha > 1;
    MoveOrder<Bits> order{moves, memory_.history[node.position.turn], first};
    Best best;
    for (std::size_t tried = 0; tried < moves.size(); ++tried) {
      const std::uint8_t index = order.next();
      const Move& move = moves[index];
      const Here child{node, move, evaluator_};
      const int less = move.captured != 0 || move.promotes ? 0 : reduction(depth, tried, principal);
      int score = alpha + 1;
      if (tried > 0 && (principal || less > 0))
        score = -search(child, ply + 1, depth - 1 - less, -alpha - 1, -alpha);
      if (score > alpha) score = -search(child, ply + 1, depth - 1, -beta, -alpha);
      if (budget_.spent()) break;
      best.score = std::max(best.score, score);
      if (score <= alpha) continue;
      alpha = score;
      best.move = index;
      if (score >= beta) {
        order.reward_last(depth);
        break;
      }
      extend_line(ply, index);
    }
    return best;
  }

  Here root_;
  Evaluator<V> evaluator_;
  Memory memory_;
  Budget& budget_;
  /// Of the game's last positions and then the current line's, for repetitions.
  std::array<std::uint64_t, longest_past + max_ply + 1> keys_;
  /// The best line from each ply, as indices into the generator's lists.
  std::array<std::array<std::uint8_t, max_ply>, max_ply + 1> lines_;
  std::array<int, max_ply + 1> line_length_;
};

}  // namespace crownhead::engine
