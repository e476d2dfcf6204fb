// The move generator, which the referee and the engine share. It is specialised for each variant at compile
// time and allocates nothing. Code that is not a hot loop wants legal_moves.hpp or game.hpp instead.
#pragma once

#include <array>
#include <cstddef>

#include "rules/position.hpp"
#include "rules/steps.hpp"

namespace crownhead::rules {

/// The distinct legal moves of one position, on the stack.
///
/// It is also the model of a sink for `Generator::generate`: `add` takes a plain move; `add_capture` takes
/// each complete capture with its rank, of which only the highest is legal; `enter` and `leave` bracket each
/// square that a capturing piece stands on, and `enter` returns false to give up.
template <class Bits>
class MoveList {
 public:
  /// Only a composed position has more moves: captures, or plain moves by many kings that fly eight ways.
  static constexpr std::size_t capacity = 256;

  explicit MoveList(int work_limit = default_work_limit) : work_left_(work_limit) {}

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  BasicMove<Bits>& operator[](std::size_t index) { return moves_[index]; }
  const BasicMove<Bits>& operator[](std::size_t index) const { return moves_[index]; }
  BasicMove<Bits>* begin() { return moves_.data(); }
  BasicMove<Bits>* end() { return moves_.data() + size_; }
  const BasicMove<Bits>* begin() const { return moves_.data(); }
  const BasicMove<Bits>* end() const { return moves_.data() + size_; }

  /// False if the position had too many captures, or ways to capture, to list them all.
  bool complete() const { return work_left_ > 0; }

  /// Whether so many plain moves fit. If not, the list is no longer `complete`.
  bool expect(int moves) {
    if (moves >= static_cast<int>(capacity)) work_left_ = 0;
    return complete();
  }
  void add(const BasicMove<Bits>& move) { moves_[size_++] = move; }
  void add_capture(const BasicMove<Bits>& move, int rank) {
    if (rank < best_rank_) return;
    if (rank > best_rank_) {
      best_rank_ = rank;
      size_ = 0;
    }
    for (const auto& known : *this) {
      if (known == move) return;
    }
    if (size_ < capacity) {
      add(move);
    } else {
      work_left_ = 0;
    }
  }
  bool enter(Square /*square*/) { return --work_left_ > 0; }
  void leave() {}

 private:
  std::size_t size_ = 0;
  int best_rank_ = 0;
  int work_left_;
  std::array<BasicMove<Bits>, capacity> moves_;
};

template <Variant V>
class Generator {
  using On = Steps<V>;

 public:
  using Bits = typename On::Bits;
  using Position = BasicPosition<Bits>;
  using Move = BasicMove<Bits>;
  using List = MoveList<Bits>;
  static constexpr const VariantRules& rules = rules_of(V);

  /// Gives `sink` the captures if there are any, and the plain moves otherwise.
  template <class Sink>
  static void generate(const Position& position, Sink& sink) {
    position.turn == Side::white ? generate_for<Side::white>(position, sink)
                                 : generate_for<Side::black>(position, sink);
  }

  template <Side Us, class Sink>
  static void generate_for(const Position& position, Sink& sink) {
    if (is_won_by_king(position)) return;
    if (const Bits pieces = capturers<Us>(position); pieces != 0) {
      Captures<Us, Sink>{position, sink}.start_from(pieces);
    } else {
      add_plain_moves<Us>(position, sink);
    }
  }

  /// The moves that `Us` would have if it had no capture, whoever is to move.
  template <Side Us, class Sink>
  static void add_plain_moves(const Position& position, Sink& sink) {
    const Bits empty = On::squares & ~position.occupied();
    if constexpr (On::step_count == 8 && requires { sink.expect(0); }) {
      // Four such kings and any men have too few moves to fill a list.
      if (count(position.kings_of(Us)) > 4 && !sink.expect(count_plain_moves<Us>(position))) return;
    }
    each_step_of_men<Us>(position.men_of(Us), empty, [&](Bits targets, int shift) {
      for (const Square to : SquaresOf{targets})
        sink.add(Move{0, static_cast<Square>(to - shift), to, has(On::template far_row<Us>, to)});
    });
    for (const Square king : SquaresOf{free_kings<Us>(position)}) {
      for (const Square to : SquaresOf{king_reach(king, empty)}) sink.add(Move{0, king, to, false});
    }
  }

  /// The pieces of `Us` that can capture, whoever is to move.
  template <Side Us>
  static Bits capturers(const Position& position) {
    const Bits empty = On::squares & ~position.occupied();
    const Bits theirs = position.pieces[other(Us)];
    const Bits kings = position.kings_of(Us);
    Bits found = 0;
    On::each_direction([&]<int D>() {
      const Bits exposed = theirs & On::template step < D ^ 1 > (empty);
      const Bits facing = On::template step<(D ^ 1)>(exposed);
      if constexpr (rules.men_capture_kings || !men_capture<Us, D>) {
        found |= facing & (men_capture<Us, D> ? position.pieces[Us] : kings);
      } else {
        found |=
            (facing & kings) | (On::template step<(D ^ 1)>(exposed & ~position.kings) & position.pieces[Us]);
      }
    });
    if constexpr (rules.kings_fly) {
      for (const Square king : SquaresOf{kings}) {
        On::each_direction([&]<int D>() {
          if ((On::template step<D>(king_victim<D>(king, theirs, empty)) & empty) != 0)
            found |= bit<Bits>(king);
        });
      }
    }
    return found;
  }

  static bool can_capture(const Position& position) {
    return (position.turn == Side::white ? capturers<Side::white>(position)
                                         : capturers<Side::black>(position)) != 0;
  }

  /// How many moves `Us` has when it has no capture.
  template <Side Us>
  static int count_plain_moves(const Position& position) {
    const Bits empty = On::squares & ~position.occupied();
    int moves = 0;
    each_step_of_men<Us>(position.men_of(Us), empty,
                         [&](Bits targets, int /*shift*/) { moves += count(targets); });
    for (const Square king : SquaresOf{free_kings<Us>(position)}) moves += count(king_reach(king, empty));
    return moves;
  }

  /// How many moves `Us` has, or -1 if only listing them can tell: when a king captures, or a man jumps
  /// twice.
  template <Side Us>
  static int count_quickly(const Position& position) {
    if (is_won_by_king(position)) return 0;
    const Bits pieces = capturers<Us>(position);
    if (pieces == 0) return count_plain_moves<Us>(position);
    // Where captures go by value, a king that might be taken makes single jumps unequal.
    const Bits weighty = rules.capture_choice == CaptureChoice::highest_value ||
                                 rules.capture_choice == CaptureChoice::most_pieces_then_kings
                             ? position.pieces[other(Us)]
                             : 0;
    if (((pieces | weighty) & position.kings) != 0) return -1;
    // The square that a man has left still counts as taken, as no second jump can end there.
    const Bits empty = On::squares & ~position.occupied();
    const Bits theirs = prey_of_men<Us>(position);
    Bits landings = 0;
    int jumps = 0;
    On::each_direction([&]<int D>() {
      if constexpr (men_capture<Us, D>) {
        const Bits landed = On::template step<D>(On::template step<D>(pieces) & theirs) & empty;
        landings |= landed;
        jumps += count(landed);
      }
    });
    if (rules.crowns_in_passing && (landings & On::template far_row<Us>) != 0) return -1;
    return victims_of_men<Us>(landings, theirs, empty) == 0 ? jumps : -1;
  }

  static constexpr bool is_won_by_king(const Position& position) {
    return rules.goal == Goal::first_king && position.kings != 0;
  }

  static constexpr Position play(const Position& position, const Move& move) {
    return after(rules, position, move);
  }

  /// The empty squares that a king can go to without capturing.
  static Bits king_reach(Square king, Bits empty) {
    Bits targets = 0;
    On::template each_direction<On::step_count>(
        [&]<int D>() { targets |= On::template reach<D>(king, empty); });
    return targets;
  }

 private:
  template <Side Us, int D>
  static constexpr bool men_capture = rules.men_capture_backward || !On::template is_backward<Us, D>;

  template <Side Us>
  static Bits prey_of_men(const Position& position) {
    return rules.men_capture_kings ? position.pieces[other(Us)] : position.men_of(other(Us));
  }

  /// Calls `visit` with sets of squares that `men` can move to, and how many bits away each move starts.
  template <Side Us, class Visit>
  [[gnu::always_inline]] static void each_step_of_men(Bits men, Bits empty, const Visit& visit) {
    On::template each_direction<On::step_count>([&]<int D>() {
      if constexpr (!On::template men_step<Us, D>) {
        return;
      } else if constexpr (rules.men_move_in_lines) {
        // `ahead` has the squares that come right after a line of `length` men or more.
        Bits ahead = On::template step<D>(men);
        for (int length = 1; (ahead & empty) != 0; ++length) {
          visit(ahead & empty, length * On::template shift<D>);
          ahead = On::template step<D>(ahead & men);
        }
      } else {
        visit(On::template step<D>(men) & empty, On::template shift<D>);
      }
    });
  }

  /// The pieces of `victims` that `men` can jump.
  template <Side Us>
  static Bits victims_of_men(Bits men, Bits victims, Bits empty) {
    Bits exposed = 0;
    On::each_direction([&]<int D>() {
      if constexpr (men_capture<Us, D>)
        exposed |= On::template step<D>(men) & On::template step<(D ^ 1)>(empty);
    });
    return exposed & victims;
  }

  /// The piece of `victims` that a king faces in one direction, if any.
  template <int D>
  static Bits king_victim(Square king, Bits victims, Bits empty) {
    Bits line = bit<Bits>(king);
    if constexpr (rules.kings_fly) line |= On::template reach<D>(king, empty);
    return On::template step<D>(line) & victims;
  }

  template <Side Us>
  static Bits free_kings(const Position& position) {
    Bits kings = position.kings_of(Us);
    if constexpr (rules.king_run_limit != 0) {
      const KingRun run = position.king_run[Us];
      if (run.length >= rules.king_run_limit && position.men_of(Us) != 0) kings &= ~bit<Bits>(run.square);
    }
    return kings;
  }

  /// A depth-first walk over every way to capture.
  template <Side Us, class Sink>
  class Captures {
   public:
    Captures(const Position& position, Sink& sink) : position_(position), sink_(sink) {}

    void start_from(Bits pieces) {
      for (const Square from : SquaresOf{pieces}) {
        from_ = from;
        by_king_ = has(position_.kings, from);
        vacant_ = (On::squares & ~position_.occupied()) | bit<Bits>(from);
        if (by_king_) {
          king_goes_on(from, 0, no_direction);
        } else {
          man_on(from, 0);
        }
      }
    }

   private:
    static constexpr int no_direction = -1;
    /// On a board of every square, where a man can reach the far row in no other way.
    static constexpr int straight_ahead = Us == Side::white ? 0 : 1;

    Bits empty_after(Bits taken) const { return rules.removes_at_once ? vacant_ | taken : vacant_; }
    Bits victims_after(Bits taken) const { return position_.pieces[other(Us)] & ~taken; }

    static Bits first_by_direction(Square square, Bits neighbours) {
      Bits first = 0;
      On::each_direction([&]<int D>() {
        if (first == 0) first = On::template step<D>(bit<Bits>(square)) & neighbours;
      });
      return first;
    }

    /// Finishes every capture by a man that has reached `square`.
    void man_on(Square square, Bits taken) {
      const bool on_far_row = has(On::template far_row<Us>, square);
      if (rules.crowns_in_passing && on_far_row && taken != 0) {
        if (!king_goes_on(square, taken, rules.removes_at_once ? straight_ahead : no_direction))
          king_stops(square, taken);
        return;
      }
      if (!sink_.enter(square)) return;
      const Bits victims =
          victims_of_men<Us>(bit<Bits>(square), prey_of_men<Us>(position_) & ~taken, empty_after(taken));
      if (victims == 0) finish(square, taken, on_far_row);
      for (Bits left = victims; left != 0;) {
        // With eight directions, finding the first by direction costs more than the rest of the jump.
        const bool any_will_do = On::direction_count == 8 || is_single(left);
        const Bits victim = any_will_do ? left & ~(left - 1) : first_by_direction(square, left);
        left ^= victim;
        man_on(static_cast<Square>(2 * lowest(victim) - square), taken | victim);
      }
      sink_.leave();
    }

    /// Finishes every capture in which a king jumps again from `square`. False if it cannot jump.
    [[gnu::noinline]] bool king_goes_on(Square square, Bits taken, int came_along) {
      if (!sink_.enter(square)) return true;
      const Bits empty = empty_after(taken);
      bool went_on = false;
      On::each_direction([&]<int D>() {
        if (rules.removes_at_once && !rules.kings_turn_back && came_along == (D ^ 1)) return;
        const Bits victim = king_victim<D>(square, victims_after(taken), empty);
        if ((On::template step<D>(victim) & empty) == 0) return;
        went_on = true;
        const Bits behind = On::template step<D>(victim);
        const bool is_king = (victim & position_.kings) != 0;
        if constexpr (rules.capture_choice == CaptureChoice::four_steps) note_jump(count(taken), is_king);
        const Bits landings =
            rules.landing == Landing::right_behind ? behind : On::template reach<D>(lowest(victim), empty);
        if (king_goes_on_from_any(landings, taken | victim, D)) return;
        king_stops_on_each(rules.landing == Landing::right_behind_last_king && is_king ? behind : landings,
                           taken | victim);
      });
      sink_.leave();
      return went_on;
    }

    /// A king may stop behind its victim only if it can go on from none of the squares there.
    bool king_goes_on_from_any(Bits landings, Bits taken, int direction) {
      bool went_on = false;
      for (const Square landing : SquaresOf{landings}) went_on |= king_goes_on(landing, taken, direction);
      return went_on;
    }

    void king_stops_on_each(Bits landings, Bits taken) {
      for (const Square landing : SquaresOf{landings}) king_stops(landing, taken);
    }

    /// Records whether the jump after `earlier` others takes a king, and forgets the jumps after it.
    void note_jump(int earlier, bool takes_king) {
      const int flag = 1 << (jump_bits - 1 - earlier);
      kings_in_order_ = (kings_in_order_ & -(2 * flag)) | (takes_king ? flag : 0);
    }

    [[gnu::noinline]] void king_stops(Square square, Bits taken) {
      if (!sink_.enter(square)) return;
      finish(square, taken, !by_king_);
      sink_.leave();
    }

    void finish(Square to, Bits taken, bool promotes) {
      int rank = 0;
      if constexpr (rules.capture_choice == CaptureChoice::most_pieces) {
        rank = count(taken);
      } else if constexpr (rules.capture_choice == CaptureChoice::highest_value) {
        // A man is worth 100 and a king 199. On equal value a king must do the capturing.
        rank = 2 * (100 * count(taken) + 99 * count(taken & position_.kings)) + (by_king_ ? 1 : 0);
      } else if constexpr (rules.capture_choice == CaptureChoice::most_pieces_then_kings) {
        rank = 32 * count(taken) + count(taken & position_.kings);
      } else if constexpr (rules.capture_choice == CaptureChoice::king_first) {
        rank = by_king_ ? 1 : 0;
      } else if constexpr (rules.capture_choice == CaptureChoice::four_steps) {
        rank = 64 * count(taken) + (by_king_ ? 32 : 0) + count(taken & position_.kings);
        rank = (rank << jump_bits) + (by_king_ ? kings_in_order_ : 0);
      }
      sink_.add_capture(Move{taken, from_, to, promotes}, rank);
    }

    const Position& position_;
    Sink& sink_;
    Square from_ = 0;
    bool by_king_ = false;
    Bits vacant_ = 0;
    /// A bit for each jump so far that took a king, with the first jump highest. An 8x8 board has only 18
    /// squares on which a piece can be jumped.
    static constexpr int jump_bits = 18;
    int kings_in_order_ = 0;
  };
};

}  // namespace crownhead::rules
