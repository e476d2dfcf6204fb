#include "rules/pdn/variant_guess.hpp"

#include <algorithm>
#include <utility>

#include "rules/notation.hpp"
#include "rules/pdn/dialect.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

/// So many pieces, none above square 32, are no accident.
constexpr int pieces_that_prove_small_board = 24;

/// The variants that are written as `game` is, the most common first.
std::vector<Variant> candidates(const GameText& game) {
  const bool letters = is_in_letters(game);
  std::vector<Variant> found;
  for (const Variant variant : all_variants) {
    const VariantRules& rules = rules_of(variant);
    // An algebraic variant is also written in numbers, unless it is played on every square.
    const bool written_so = letters ? rules.algebraic : !(rules.algebraic && rules.board.every_square);
    if (written_so && rules.guess_rank != 0) found.push_back(variant);
  }
  std::ranges::sort(found, {},
                    [](Variant variant) { return std::pair{rules_of(variant).guess_rank, variant}; });
  return found;
}

/// The final position by square numbers, which mean the same on every board.
std::string numbered(const Replay& played) {
  std::string squares;
  for (const Square square : SquaresOf{played.end.occupied()}) {
    squares += static_cast<char>(square_number(played.variant, square));
    squares += has(played.end.pieces[Side::white], square) ? 'w' : 'b';
    squares += has(played.end.kings, square) ? 'k' : 'm';
  }
  return squares;
}

std::string name_of(const Replay& played) { return std::string{rules_of(played.variant).name}; }

/// Italian has nearly the moves of English, but White begins, on a board that is its mirror image. So an
/// Italian game can be followed that way until a man may not take a king.
bool looks_italian(const GameText& game, const Replay& furthest) {
  if (is_in_letters(game)) return false;
  const SquareNames names{Variant::english,
                          {.first = Corner::top_left, .mirrored = true, .colours_swapped = true}};
  const Replay played = replay(Dialect{names, names}, game);
  return played.moves.size() > furthest.moves.size() && played.moves.size() >= (played.fits() ? 2U : 6U);
}

}  // namespace

void VariantGuess::learn_from(const GameText& game) {
  const auto stated = stated_variant(game.tags);
  if (!stated || *stated || game.chess) return;
  if (game.plies == 0 && !find_tag(game.tags, "FEN")) return;
  for (const Variant variant : candidates(game)) {
    const Replay played = pdn::replay(variant, game);
    if (!played.fits()) continue;
    ++votes_[static_cast<std::size_t>(variant)];
    if (variant == Variant::english) pieces_on_small_board_ += count(played.start.occupied());
  }
}

std::vector<Variant> VariantGuess::likeliest_first(const GameText& game) const {
  std::vector<Variant> order = candidates(game);
  if (order[0] == Variant::international && pieces_on_small_board_ >= pieces_that_prove_small_board) {
    std::swap(order[0], order[1]);
  }
  // An insertion sort, which keeps ties in their order.
  const auto likelier = [&](Variant a, Variant b) { return votes(a) > votes(b); };
  for (auto next = order.begin(); next != order.end(); ++next) {
    std::rotate(std::upper_bound(order.begin(), next, *next, likelier), next, next + 1);
  }
  return order;
}

Replay VariantGuess::replay(const GameText& game) const {
  const std::vector<Variant> order = likeliest_first(game);
  const auto reach = [](const Replay& played) { return played.problem->ply; };
  auto next = order.begin();
  Replay best = pdn::replay(*next++, game);
  while (!best.fits() && next != order.end()) {
    Replay played = pdn::replay(*next++, game);
    if (played.fits() || reach(played) > reach(best)) best = std::move(played);
  }
  if (!best.fits() && looks_italian(game, best)) {
    best.problem = problem_at(best.problem->ply, best.problem->text, illegal("rules.pdn.looks_italian"));
  } else if (!best.fits() && best.problem->ply > 0 && best.problem->ply <= 2 && votes(best.variant) == 0) {
    // So few legal moves say nothing of the variant.
    wrap(*best.problem, "remark", "rules.pdn.fits_no_variant", {{"read_as", name_of(best)}});
  }
  if (best.problem || (game.plies == 0 && !find_tag(game.tags, "FEN"))) return best;

  const Variant usual = order[0];
  if (votes(best.variant) < votes(usual) && rules_of(usual).board.size == rules_of(best.variant).board.size) {
    warn(best, illegal("rules.pdn.read_as_other_variant",
                       {{"variant", name_of(best)}, {"usual", std::string{rules_of(usual).name}}}));
  }
  for (; next != order.end() && votes(*next) == votes(best.variant); ++next) {
    // Numbers in an algebraic variant are a last resort, not a rival.
    if (rules_of(*next).algebraic != rules_of(best.variant).algebraic) continue;
    const Replay rival = pdn::replay(*next, game);
    if (rival.problem) continue;
    if (numbered(rival) != numbered(best)) {
      best.problem = problem_at(0, "GameType",
                                make_fault(Fault::Kind::ambiguous, "rules.pdn.fits_two_variants",
                                           {{"variant", name_of(best)}, {"rival", name_of(rival)}}));
      break;
    }
    if (best.variant == Variant::international && rival.variant == Variant::english) {
      warn(best, make_fault(Fault::Kind::ambiguous, "rules.pdn.fits_english_too"));
    }
  }
  return best;
}

}  // namespace crownhead::rules::pdn
