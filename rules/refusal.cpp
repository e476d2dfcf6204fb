#include "rules/refusal.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>

#include "rules/legal_moves.hpp"
#include "rules/move_finder.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules {
namespace {

/// `args`, and those that say "28x19", "28x19 or 28x17", or the first few of many.
Arguments list_of(const SquareNames& names, const std::vector<Path>& paths, Arguments args = {}) {
  constexpr std::int64_t most = 4;
  const std::vector<Path> moves = one_path_for_each_move(paths);
  const std::int64_t size = std::ssize(moves);
  std::string first = names.spell(moves.front());
  for (std::int64_t i = 1; i < std::min(size - 1, most); ++i) first += ", " + names.spell(moves[i]);
  args.emplace_back("list", size == 1 ? "one" : size <= most ? "few" : "many");
  args.emplace_back("moves", std::move(first));
  if (size > most) args.emplace_back("more", size - most);
  if (size > 1 && size <= most) args.emplace_back("last", names.spell(moves.back()));
  return args;
}

/// Whether `written` is the start of a longer `route`, with or without the stops between.
bool stops_short(const Route& route, const Route& written) {
  return passes(route, route.size() - 1, written, written.size());
}

/// Whether the first leg of `written` flies over the first victim of `path`, to an empty square behind it.
bool jumps_first_victim(Variant variant, const Position& position, const Path& path, const Route& written) {
  if (path.move.from != written.front()) return false;
  const Board& board = rules_of(variant).board;
  const Square victim = captures_in_order(variant, path).front();
  const int rows = std::clamp(board.row_of(victim) - board.row_of(written.front()), -1, 1);
  const int columns = std::clamp(board.column_of(victim) - board.column_of(written.front()), -1, 1);
  for (int away = 1; away < board.size; ++away) {
    const int row = board.row_of(victim) + away * rows;
    const int column = board.column_of(victim) + away * columns;
    if (!board.contains(row, column)) continue;
    if (has(position.occupied(), board.at(row, column))) return false;
    if (board.at(row, column) == written[1]) return true;
  }
  return false;
}

/// Adds the arguments that say "2 men", or "1 king and 1 man".
void add_haul(Arguments& args, const std::string& name, const Position& position, Wide captured) {
  const int kings = count(captured & position.kings);
  const int men = count(captured) - kings;
  args.insert(args.end(), {{name, men == 0     ? "kings"
                                  : kings == 0 ? "men"
                                               : "both"},
                           {name + "_kings", kings},
                           {name + "_men", men}});
}

/// The rule by which `legal` goes before the best of `tried`, which takes as many pieces.
Fault rule_among_equals(const SquareNames& names, const Position& position, const std::vector<Path>& tried,
                        const std::vector<Path>& legal) {
  const Move& best = legal.front().move;
  const bool king_goes_first = rules_of(names.variant()).capture_choice == CaptureChoice::four_steps;
  if (king_goes_first && has(position.kings, best.from) && !has(position.kings, tried.front().move.from))
    return illegal("rules.king_captures_equal", list_of(names, legal));
  const int kings = count(best.captured & position.kings);
  const bool as_many_kings = std::ranges::any_of(tried, [&](const Path& path) {
    return count(path.move.captured) == count(best.captured) &&
           count(path.move.captured & position.kings) == kings;
  });
  return as_many_kings ? illegal("rules.king_taken_sooner", list_of(names, legal))
                       : illegal("rules.more_kings", list_of(names, legal));
}

/// The rule by which `legal` goes before the best of `tried`.
Fault rule_of_choice(const SquareNames& names, const Position& position, const std::vector<Path>& tried,
                     const std::vector<Path>& legal) {
  const Wide best = legal.front().move.captured;
  const CaptureChoice choice = rules_of(names.variant()).capture_choice;
  if (choice == CaptureChoice::king_first) return illegal("rules.king_captures_first", list_of(names, legal));
  if (choice == CaptureChoice::most_pieces_then_kings || choice == CaptureChoice::four_steps) {
    const auto is_as_long = [&](const Path& path) { return count(path.move.captured) == count(best); };
    if (std::ranges::any_of(tried, is_as_long)) return rule_among_equals(names, position, tried, legal);
  }
  if (choice != CaptureChoice::highest_value)
    return illegal("rules.longer_capture", list_of(names, legal, {{"count", count(best)}}));

  const auto worth = [&](Wide captured) {
    return 100 * count(captured) + 99 * count(captured & position.kings);
  };
  Wide most = 0;
  for (const Path& path : tried) {
    if (worth(path.move.captured) > worth(most)) most = path.move.captured;
  }
  Arguments args = list_of(names, legal);
  if (worth(most) == worth(best)) return illegal("rules.king_must_capture", args);
  add_haul(args, "best", position, best);
  add_haul(args, "tried", position, most);
  const bool has_kings = ((most | best) & position.kings) != 0;
  return illegal(has_kings ? "rules.more_valuable_capture_with_kings" : "rules.more_valuable_capture", args);
}

/// How far a leg of a move goes.
struct Leg {
  int rows;
  int columns;

  bool is_diagonal() const { return rows != 0 && std::abs(rows) == std::abs(columns); }
  bool is_straight() const { return (rows == 0) != (columns == 0); }
  int length() const { return std::max(std::abs(rows), std::abs(columns)); }
};

Leg leg_between(const Board& board, Square from, Square to) {
  return {board.row_of(to) - board.row_of(from), board.column_of(to) - board.column_of(from)};
}

/// The pieces that stand on the line between two squares.
Wide pieces_between(const Board& board, const Position& position, Square from, Square to) {
  const Leg leg = leg_between(board, from, to);
  Wide passed = 0;
  for (int i = 1; (leg.is_diagonal() || leg.is_straight()) && i < leg.length(); ++i) {
    const int row = board.row_of(from) + i * leg.rows / leg.length();
    const int column = board.column_of(from) + i * leg.columns / leg.length();
    if (board.contains(row, column)) passed |= bit(board.at(row, column));
  }
  return passed & position.occupied();
}

/// The first jump of `written` that other variants have, and a rule of this one forbids.
std::optional<Fault> forbidden_jump(const SquareNames& names, Position position, const Route& written) {
  const VariantRules& rules = rules_of(names.variant());
  const Board& board = rules.board;
  const Side us = position.turn;
  const bool king = has(position.kings, written.front());
  const auto is_whole_capture = [variant = names.variant(), before = position, &written](Wide taken) {
    return std::ranges::any_of(list_all_captures(variant, before), [&](const Path& path) {
      return path.move.from == written.front() && path.move.captured == taken;
    });
  };
  Wide taken = 0;
  position.pieces[us] ^= bit(written.front());
  for (std::size_t i = 1; i < written.size(); ++i) {
    const Leg leg = leg_between(board, written[i - 1], written[i]);
    const Wide victim = pieces_between(board, position, written[i - 1], written[i]);
    const bool in_reach = (king && rules.kings_fly) || leg.length() == 2;
    if (!in_reach || !is_single(victim) || (victim & position.pieces[us]) != 0 ||
        has(position.occupied(), written[i]))
      break;
    taken |= victim;
    const bool takes_king = (victim & position.kings) != 0;
    const Arguments args{{"victim", names.name(lowest(victim))}};
    if (rules.lines == Lines::straight_with_diagonal_steps && leg.is_diagonal())
      return illegal("rules.no_diagonal_capture");
    if (board.every_square == leg.is_diagonal()) break;
    if (!king && !rules.men_capture_backward && (us == Side::white ? leg.rows : -leg.rows) > 0) {
      if (has(rules.far_row(us), written[i - 1])) break;
      return illegal("rules.man_captures_backward");
    }
    if (!king && takes_king && !rules.men_capture_kings) return illegal("rules.man_captures_king", args);
    if (leg_between(board, lowest(victim), written[i]).length() > 1) {
      if (rules.landing == Landing::right_behind) return illegal("rules.king_lands_right_behind", args);
      if (rules.landing == Landing::right_behind_last_king && takes_king && i + 1 == written.size() &&
          is_whole_capture(taken))
        return illegal("rules.king_halts_behind_king", args);
    }
    if (!rules.removes_at_once) continue;
    const Leg before = i > 1 ? leg_between(board, written[i - 2], written[i - 1]) : leg;
    if (!rules.kings_turn_back && before.rows * leg.rows + before.columns * leg.columns < 0)
      return illegal("rules.king_turns_back");
    position.pieces[other(us)] ^= victim;
  }
  return std::nullopt;
}

Fault why_not_this_capture(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
                           const Route& written) {
  const Variant variant = names.variant();
  const auto among = [](std::vector<Path> paths, const auto& test) {
    std::erase_if(paths, std::not_fn(test));
    return paths;
  };
  const auto longer = among(legal, [&](const Path& path) { return stops_short(path.route, written); });
  if (!longer.empty()) return illegal("rules.capture_must_go_on", list_of(names, longer));

  const auto lesser = among(list_all_captures(variant, position), [&](const Path& path) {
    return passes(path.route, path.route.size(), written, written.size());
  });
  if (!lesser.empty()) return rule_of_choice(names, position, lesser, legal);

  if (auto fault = forbidden_jump(names, position, written)) return *fault;

  for (const Path& path : legal) {
    if (path.route.size() >= written.size() ||
        !std::equal(path.route.begin(), path.route.end(), written.begin()))
      continue;
    const bool stopped_by_crown = path.move.promotes && !rules_of(variant).men_capture_backward &&
                                  !rules_of(variant).board.every_square;
    return illegal(stopped_by_crown ? "rules.crowning_ends_move" : "rules.capture_cannot_go_on",
                   {{"from", names.name(path.move.to)}, {"move", names.spell(path)}});
  }
  if (rules_of(variant).kings_fly && has(position.kings, written.front())) {
    const auto onward = among(legal, [&](const Path& path) {
      return path.route.size() > 2 && jumps_first_victim(variant, position, path, written);
    });
    if (!onward.empty() && written.size() == 2)
      return illegal("rules.king_must_land", list_of(names, onward));
  }
  return illegal("rules.capture_compulsory", list_of(names, legal));
}

Fault why_not_this_step(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
                        const Route& written) {
  const VariantRules& rules = rules_of(names.variant());
  const std::string from = names.name(written.front());
  const std::string to = names.name(written.back());
  const bool king = has(position.kings, written.front());
  const KingRun run = position.king_run[position.turn];
  if (rules.king_run_limit != 0 && run.square == written.front() && run.length >= rules.king_run_limit &&
      position.men_of(position.turn) != 0) {
    return illegal("rules.king_must_rest", {{"from", from}});
  }
  if (has(position.occupied(), written.back())) return illegal("rules.square_occupied", {{"to", to}});

  if (auto fault = forbidden_jump(names, position, written)) return *fault;

  const int rows = rules.board.row_of(written.back()) - rules.board.row_of(written.front());
  if (!king && (position.turn == Side::white ? rows : -rows) > 0) return illegal("rules.man_moves_backward");
  if (!king && rows == 0 && rules.men_move_in_lines) return illegal("rules.man_moves_sideways");
  if (!king && rules.men_move_in_lines &&
      (pieces_between(rules.board, position, written.front(), written.back()) &
       position.kings_of(position.turn)) != 0) {
    return illegal("rules.king_in_line");
  }

  std::vector<Path> own;
  std::copy_if(legal.begin(), legal.end(), std::back_inserter(own),
               [&](const Path& path) { return path.move.from == written.front(); });
  if (own.empty())
    return illegal(king ? "rules.king_has_no_move" : "rules.man_has_no_move", {{"from", from}});
  return illegal(king ? "rules.king_cannot_go" : "rules.man_cannot_go",
                 list_of(names, own, {{"from", from}, {"to", to}}));
}

}  // namespace

bool passes(const Route& route, std::size_t stops, const Route& written, std::size_t wanted) {
  if (route.front() != written.front()) return false;
  std::size_t found = 1;
  for (std::size_t i = 1; i < stops && found < wanted; ++i) {
    if (route[i] == written[found]) ++found;
  }
  return found == wanted;
}

Fault why_not(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
              const Route& written) {
  const std::string from = names.name(written.front());
  if (legal.empty()) return illegal("rules.game_over");
  if (!has(position.occupied(), written.front())) return illegal("rules.no_piece", {{"from", from}});
  if (!has(position.pieces[position.turn], written.front())) {
    return illegal("rules.other_sides_piece", {{"from", from}});
  }
  return legal.front().move.captured != 0 ? why_not_this_capture(names, position, legal, written)
                                          : why_not_this_step(names, position, legal, written);
}

Fault ambiguous_move(const SquareNames& names, const std::vector<Path>& paths) {
  const bool captures = paths.front().move.captured != 0;
  return make_fault(Fault::Kind::ambiguous, captures ? "rules.ambiguous_capture" : "rules.ambiguous_move",
                    list_of(names, paths));
}

}  // namespace crownhead::rules
