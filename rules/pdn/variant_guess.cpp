#include "rules/pdn/variant_guess.hpp"

#include <algorithm>
#include <utility>

#include "rules/notation.hpp"
#include "rules/pdn/candidates.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

/// So many pieces, none above square 32, are no accident.
constexpr int pieces_that_prove_small_board = 24;
/// Nor is it one if a variant fits so many more games than another, or so many more plies of one game.
constexpr int games_that_prove_variant = 2;
constexpr int plies_that_prove_variant = 10;

/// The final position by square numbers, which mean the same on every board.
std::vector<std::array<int, 3>> numbered(const Replay& played) {
  std::vector<std::array<int, 3>> pieces;
  for (const Square square : SquaresOf{played.end.occupied()}) {
    pieces.push_back({square_number(played.variant, square), has(played.end.pieces[Side::white], square),
                      has(played.end.kings, square)});
  }
  std::ranges::sort(pieces);
  return pieces;
}

std::string name_of(Variant variant) { return std::string{rules_of(variant).name}; }

bool is_empty(const GameText& game) { return game.plies == 0 && !find_tag(game.tags, "FEN"); }

/// These two are for a replay with a problem.
int reach(const Replay& played) { return played.problem->ply; }
/// So few legal moves say nothing of the variant.
bool fails_at_once(const Replay& played) { return reach(played) <= 2; }

}  // namespace

void VariantGuess::learn_from(const GameText& game) {
  const auto stated = stated_variant(game.tags);
  if (!stated || *stated || game.chess || is_empty(game)) return;
  for (const Variant variant : usual_candidates(game)) {
    const Replay played = pdn::replay(variant, game);
    if (!played.fits()) continue;
    ++votes_[static_cast<std::size_t>(variant)];
    if (variant == Variant::english) pieces_on_small_board_ += count(played.start.occupied());
  }
  for (const Variant variant : further_candidates(game)) {
    if (!may_open(variant, game) || !pdn::replay(variant, game).fits()) continue;
    ++votes_[static_cast<std::size_t>(variant)];
    if (!leader_ || votes(variant) > votes(*leader_)) leader_ = variant;
  }
}

VariantGuess::Order VariantGuess::likeliest_first(Order order) const {
  if (pieces_on_small_board_ >= pieces_that_prove_small_board && !order.empty() &&
      order[0] == Variant::international) {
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
  UsualReading usual = replay_usual(game);
  if (usual.played.problem) {
    auto further = replay_further(game, usual);
    Replay& best = further ? *further : usual.played;
    if (!best.fits() && reach(best) > 0 && fails_at_once(best) && votes(best.variant) == 0)
      wrap(*best.problem, "remark", "rules.pdn.fits_no_variant", {{"read_as", name_of(best.variant)}});
    return std::move(best);
  }
  if (leader_ && votes(*leader_) >= votes(usual.played.variant) + games_that_prove_variant &&
      pdn::replay(*leader_, game).fits()) {
    warn(usual.played,
         make_fault(Fault::Kind::ambiguous, "rules.pdn.fits_the_files_variant_too",
                    {{"variant", name_of(usual.played.variant)}, {"usual", name_of(*leader_)}}));
  }
  return std::move(usual.played);
}

VariantGuess::UsualReading VariantGuess::replay_usual(const GameText& game) const {
  const Order order = likeliest_first(usual_candidates(game));
  auto next = order.begin();
  UsualReading reading{pdn::replay(*next++, game)};
  Replay& best = reading.played;
  const auto weigh = [&](const Replay& played) {
    const bool may_be_its_game = played.fits() || !fails_at_once(played) ||
                                 game.plies < plies_that_prove_variant || find_tag(game.tags, "FEN");
    if (may_be_its_game && (played.fits() || votes(played.variant) > 0))
      reading.votes_to_win = std::max(reading.votes_to_win, votes(played.variant) + 1);
  };
  weigh(best);
  while (!best.fits() && next != order.end()) {
    Replay played = pdn::replay(*next++, game);
    weigh(played);
    if (played.fits() || reach(played) > reach(best)) best = std::move(played);
  }
  if (best.problem || is_empty(game)) return reading;

  const Variant usual = order[0];
  if (votes(best.variant) < votes(usual) && rules_of(usual).board.size == rules_of(best.variant).board.size) {
    warn(best, illegal("rules.pdn.read_as_other_variant",
                       {{"variant", name_of(best.variant)}, {"usual", name_of(usual)}}));
  }
  look_for_rival(best, game, next, order.end());
  return reading;
}

std::optional<Replay> VariantGuess::replay_further(const GameText& game, const UsualReading& usual) const {
  const Replay& failed = usual.played;
  Order order = likeliest_first(further_candidates(game));
  std::erase_if(order, [&](Variant variant) {
    return votes(variant) < usual.votes_to_win || (votes(variant) == 0 && !may_open(variant, game));
  });

  std::optional<Replay> furthest;
  for (auto next = order.cbegin(); next != order.cend();) {
    Replay played = pdn::replay(*next++, game);
    if (!played.fits()) {
      if (!furthest || reach(played) > reach(*furthest)) furthest = std::move(played);
      continue;
    }
    if (!played.problem) look_for_rival(played, game, next, order.cend());
    if (!played.problem && votes(played.variant) < votes(failed.variant) + games_that_prove_variant &&
        game.plies < reach(failed) + plies_that_prove_variant) {
      warn(played, make_fault(Fault::Kind::ambiguous, "rules.pdn.guessed_from_little",
                              {{"variant", name_of(played.variant)}}));
    }
    return played;
  }
  if (!furthest) return std::nullopt;
  const int needed = votes(furthest->variant) > votes(failed.variant) ? 0
                     : fails_at_once(failed)                          ? 1
                                                                      : plies_that_prove_variant;
  return reach(*furthest) >= reach(failed) + needed ? furthest : std::nullopt;
}

void VariantGuess::look_for_rival(Replay& best, const GameText& game, Order::const_iterator next,
                                  Order::const_iterator end) const {
  for (; next != end && votes(*next) == votes(best.variant); ++next) {
    // Numbers in an algebraic variant are a last resort, not a rival.
    if (rules_of(*next).algebraic != rules_of(best.variant).algebraic) continue;
    const Replay rival = pdn::replay(*next, game);
    if (rival.problem) continue;
    if (numbered(rival) != numbered(best)) {
      best.problem =
          problem_at(0, "GameType",
                     make_fault(Fault::Kind::ambiguous, "rules.pdn.fits_two_variants",
                                {{"variant", name_of(best.variant)}, {"rival", name_of(rival.variant)}}));
      return;
    }
    if (best.variant == Variant::international && rival.variant == Variant::english) {
      warn(best, make_fault(Fault::Kind::ambiguous, "rules.pdn.fits_english_too"));
    }
  }
}

}  // namespace crownhead::rules::pdn
