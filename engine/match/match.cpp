#include "engine/match/match.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "engine/eval/weights.hpp"
#include "engine/random.hpp"
#include "engine/search/search.hpp"
#include "rules/fen.hpp"

namespace crownhead::engine {
namespace {

using rules::Game;
using rules::Millis;
using rules::Side;

/// Random openings in which nobody loses material by force. They are judged by material alone, so they
/// favour no evaluation and stay the same when the weights change.
class Openings {
 public:
  explicit Openings(const MatchPlan& plan)
      : plan_(plan), material_(material_weights(plan.terms.variant)), random_(plan.seed) {}

  /// A position comes again only when new ones are hard to find.
  Game next() {
    constexpr int most_tries = 200;
    Game sound{plan_.terms.variant};
    for (int i = 0; i < most_tries && plan_.opening_plies > 0; ++i) {
      const Game game = draft();
      if (game.outcome() || score_of(game) != 0) continue;
      sound = game;
      if (seen_.insert(rules::write_fen(game.variant(), game.position())).second) break;
    }
    return sound;
  }

 private:
  Findings search(const Game& game, Query query) {
    const std::atomic<bool> never{false};
    query.weights = &material_;
    searcher_.forget(query.nodes);
    return searcher_.search(game, query, never);
  }

  Game draft() {
    Game game{plan_.terms.variant};
    const Query query{.depth = 2, .nodes = 1000, .frailty = {random_.next(), man_score / 3}};
    while (!game.outcome() && game.ply() < plan_.opening_plies) {
      if (game.play(best_playable(game, search(game, query)))) break;
    }
    return game;
  }

  int score_of(const Game& game) { return search(game, {.depth = 6, .nodes = 10'000}).lines.front().score; }

  const MatchPlan& plan_;
  Weights material_;
  Random random_;
  Searcher searcher_;
  std::set<std::string> seen_;
};

bool is_called_drawn(const Game& game, int plies) {
  if (plies == 0 || game.ply() < plies) return false;
  const rules::Position& now = game.position();
  const rules::Position& then = game.position_at(game.ply() - plies);
  return now.kings_of(Side::white) != 0 && now.kings_of(Side::black) != 0 &&
         std::abs(rules::count(now.pieces[Side::white]) - rules::count(now.pieces[Side::black])) <= 1 &&
         rules::count(now.occupied()) == rules::count(then.occupied()) &&
         rules::count(now.kings) == rules::count(then.kings);
}

class Match {
 public:
  Match(const MatchPlan& plan, Contestant& a, Contestant& b) : plan_(plan), contestants_{&a, &b} {}

  const Standing& standing() const { return standing_; }

  std::optional<MatchGame> play(Game game, Side side_of_a) {
    for (const int who : {0, 1}) {
      Random seeds{plan_.seed, static_cast<std::uint64_t>(2 * standing_.tally.games() + who) + 1};
      if (const auto problem = contestants_[who]->begin_game(seeds.next())) {
        standing_.broken_off = sentence(who, *problem);
        return std::nullopt;
      }
    }
    std::optional<std::string> forfeit;
    while (!game.outcome() && !forfeit && !is_called_drawn(game, plan_.draw_after)) {
      const int who = game.turn() == side_of_a ? 0 : 1;
      if (const auto fault = take_turn(who, game)) forfeit = sentence(who, fault->what);
    }
    const rules::Result result = forfeit          ? rules::win_for(other(game.turn()))
                                 : game.outcome() ? game.outcome()->result
                                                  : rules::Result::draw;
    for (Contestant* contestant : contestants_) contestant->end_game(result);

    Tally& tally = standing_.tally;
    ++(result == rules::Result::draw         ? tally.draws
       : result == rules::win_for(side_of_a) ? tally.a_wins
                                             : tally.b_wins);
    MatchGame played{std::move(game), {}, result, forfeit};
    played.names[side_of_a] = contestants_[0]->name();
    played.names[other(side_of_a)] = contestants_[1]->name();
    return played;
  }

 private:
  std::string sentence(int who, const std::string& end) const {
    return (who == 0 ? "A (" : "B (") + contestants_[who]->name() + ") " + end + ".";
  }

  /// With `same_time`, A spends a part of what it has taken less than B, so it never gets ahead of B.
  std::optional<Millis> time_for(int who) const {
    if (who == 1 || !plan_.same_time) return plan_.terms.move_time;
    return std::max(std::chrono::floor<Millis>((standing_.time[1] - standing_.time[0]) / 6), Millis{1});
  }

  std::optional<Forfeit> take_turn(int who, Game& game) {
    if (auto forfeit = contestants_[who]->catch_up(game)) return forfeit;
    const auto start = std::chrono::steady_clock::now();
    const auto path = contestants_[who]->move(game, time_for(who));
    if (!path) return path.error();
    standing_.time[who] += std::chrono::steady_clock::now() - start;
    if (!is_forced(game)) ++standing_.choices[who];
    if (game.play(*path)) return Forfeit{"played a move that leads to a position past the work limit"};
    return std::nullopt;
  }

  const MatchPlan& plan_;
  std::array<Contestant*, 2> contestants_;
  Standing standing_;
};

}  // namespace

Standing play_match(const MatchPlan& plan, Contestant& a, Contestant& b,
                    const std::function<void(const MatchGame&, const Standing&)>& report) {
  Openings openings{plan};
  Match match{plan, a, b};
  Game opening{plan.terms.variant};
  for (int number = 0; number < plan.games; ++number) {
    if (number % 2 == 0) opening = openings.next();
    const auto played = match.play(opening, number % 2 == 0 ? Side::white : Side::black);
    if (!played) break;
    report(*played, match.standing());
    if (number % 2 == 1 && plan.sprt && plan.sprt->finding(match.standing().tally) != Sprt::Finding::open)
      break;
  }
  return match.standing();
}

}  // namespace crownhead::engine
