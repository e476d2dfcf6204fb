#include "rules/move_finder.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>

#include "rules/legal_moves.hpp"

namespace crownhead::rules {
namespace {

const Path* exact_path(const std::vector<Path>& legal, const Route& written) {
  for (const Path& path : legal) {
    if (path.move.from == written.front() && path.move.to == written.back() && path.route == written)
      return &path;
  }
  return nullptr;
}

/// Whether `route` starts where `written` does, and passes the rest of it in order within `stops` squares.
bool passes(const Route& route, std::size_t stops, const Route& written, std::size_t wanted) {
  if (route.front() != written.front()) return false;
  std::size_t found = 1;
  for (std::size_t i = 1; i < stops && found < wanted; ++i) {
    if (route[i] == written[found]) ++found;
  }
  return found == wanted;
}

/// "28x19", "28x19 or 28x17", or the first few of many.
std::string list_of(const SquareNames& names, const std::vector<Path>& paths) {
  constexpr std::size_t most = 4;
  const std::vector<Path> moves = one_path_for_each_move(paths);
  std::string text;
  for (std::size_t i = 0; i < std::min(moves.size(), most); ++i) {
    if (i > 0) text += i + 1 == moves.size() ? " or " : ", ";
    text += names.spell(moves[i]);
  }
  if (moves.size() > most) text += " or " + std::to_string(moves.size() - most) + " more";
  return text;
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

/// "2 men", or "1 king and 1 man".
std::string haul(const Position& position, Wide captured) {
  const int kings = count(captured & position.kings);
  const int men = count(captured) - kings;
  std::string text;
  if (kings > 0) text = std::to_string(kings) + (kings == 1 ? " king" : " kings");
  if (men > 0) text += (kings > 0 ? " and " : "") + std::to_string(men) + (men == 1 ? " man" : " men");
  return text;
}

/// The rule by which `best` goes before the best of `tried`.
std::string rule_of_choice(Variant variant, const Position& position, const std::vector<Path>& tried,
                           Wide best) {
  if (rules_of(variant).capture_choice != CaptureChoice::highest_value)
    return "A longer capture exists, and you must take " + std::to_string(count(best)) + " pieces";

  const auto worth = [&](Wide captured) {
    return 100 * count(captured) + 99 * count(captured & position.kings);
  };
  Wide most = 0;
  for (const Path& path : tried) {
    if (worth(path.move.captured) > worth(most)) most = path.move.captured;
  }
  if (worth(most) == worth(best)) return "When captures are of equal value, a king must do the capturing";
  const bool has_kings = ((most | best) & position.kings) != 0;
  return std::string{"A more valuable capture exists"} +
         (has_kings ? ", as a king is worth just under two men" : "") + ". You must take " +
         haul(position, best) + ", not " + haul(position, most);
}

std::string why_not_this_capture(const SquareNames& names, const Position& position,
                                 const std::vector<Path>& legal, const Route& written) {
  const Variant variant = names.variant();
  const auto among = [](std::vector<Path> paths, const auto& test) {
    std::erase_if(paths, std::not_fn(test));
    return paths;
  };
  const auto longer = among(legal, [&](const Path& path) { return stops_short(path.route, written); });
  if (!longer.empty())
    return "The capture must go on, as a longer one exists: " + list_of(names, longer) + ".";

  const auto lesser = among(list_all_captures(variant, position), [&](const Path& path) {
    return passes(path.route, path.route.size(), written, written.size());
  });
  const std::string choices = list_of(names, legal) + ".";
  if (!lesser.empty())
    return rule_of_choice(variant, position, lesser, legal.front().move.captured) + ": " + choices;

  for (const Path& path : legal) {
    if (path.route.size() >= written.size() ||
        !std::equal(path.route.begin(), path.route.end(), written.begin()))
      continue;
    const bool stopped_by_crown = path.move.promotes && !rules_of(variant).kings_fly;
    return (stopped_by_crown ? "A man that is crowned ends its move"
                             : "The capture cannot go on from " + names.name(path.move.to)) +
           ": " + names.spell(path) + ".";
  }
  if (rules_of(variant).kings_fly && has(position.kings, written.front())) {
    const auto onward = among(legal, [&](const Path& path) {
      return path.route.size() > 2 && jumps_first_victim(variant, position, path, written);
    });
    if (!onward.empty() && written.size() == 2)
      return "The king must land where it can go on capturing: " + list_of(names, onward) + ".";
  }
  return "A capture is compulsory: " + choices;
}

std::string why_not_this_step(const SquareNames& names, const Position& position,
                              const std::vector<Path>& legal, const Route& written) {
  const VariantRules& rules = rules_of(names.variant());
  const std::string from = names.name(written.front());
  const std::string to = names.name(written.back());
  const bool king = has(position.kings, written.front());
  const KingRun run = position.king_run[position.turn];
  if (rules.king_run_limit != 0 && run.square == written.front() && run.length >= rules.king_run_limit &&
      position.men_of(position.turn) != 0) {
    return "The king on " + from +
           " has made three moves in a row. While you have men, another piece must move.";
  }
  if (has(position.occupied(), written.back())) return "Square " + to + " is occupied.";

  const int rows = rules.board.row_of(written.back()) - rules.board.row_of(written.front());
  if (!king && (position.turn == Side::white ? rows : -rows) > 0) return "A man cannot move backward.";

  std::vector<Path> own;
  std::copy_if(legal.begin(), legal.end(), std::back_inserter(own),
               [&](const Path& path) { return path.move.from == written.front(); });
  const std::string piece = (king ? "The king on " : "The man on ") + from;
  if (own.empty()) return piece + " has no move.";
  return piece + " cannot go to " + to + " that way. It can play " + list_of(names, own) + ".";
}

std::string why_not(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
                    const Route& written) {
  const std::string from = names.name(written.front());
  if (legal.empty()) return "The game is over: there is no move to play.";
  if (!has(position.occupied(), written.front())) return "There is no piece on " + from + ".";
  if (!has(position.pieces[position.turn], written.front())) {
    return "The piece on " + from + " belongs to the other side.";
  }
  return legal.front().move.captured != 0 ? why_not_this_capture(names, position, legal, written)
                                          : why_not_this_step(names, position, legal, written);
}

}  // namespace

std::vector<Path> matching_paths(const std::vector<Path>& legal, const Route& written) {
  if (const Path* exact = exact_path(legal, written)) return {*exact};
  std::vector<Path> matches;
  for (const Path& path : legal) {
    if (path.move.to == written.back() &&
        passes(path.route, path.route.size() - 1, written, written.size() - 1)) {
      matches.push_back(path);
    }
  }
  return matches.size() > 1 ? one_path_for_each_move(matches) : matches;
}

Checked<Path> find_path(Variant variant, const Position& position, const std::vector<Path>& legal,
                        const Route& written) {
  return find_path(SquareNames{variant}, position, legal, written);
}

Checked<Path> find_path(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
                        const Route& written) {
  if (const Path* exact = exact_path(legal, written)) return *exact;
  const std::vector<Path> matches = matching_paths(legal, written);
  if (matches.size() == 1) return matches.front();
  if (matches.empty()) return Fault{Fault::Kind::illegal, why_not(names, position, legal, written)};
  return ambiguous_move(names, matches);
}

Fault ambiguous_move(const SquareNames& names, const std::vector<Path>& paths) {
  const std::string kind = paths.front().move.captured != 0 ? "capture" : "move";
  return {Fault::Kind::ambiguous,
          "More than one " + kind + " fits. Give the full path: " + list_of(names, paths) + "."};
}

}  // namespace crownhead::rules
