#include "engine/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/eval/men.hpp"
#include "engine/giveaway.hpp"
#include "engine/search/search.hpp"

namespace crownhead::engine {
namespace {

using rules::Game;
using rules::Path;
using rules::Side;

constexpr int top_score = 10'000;

Verdict win_for(Side winner, int plies) {
  return winner == Side::white ? Verdict{top_score, 1.0, plies} : Verdict{-top_score, 0.0, plies};
}

Verdict verdict_of(int movers_score, const Game& game) {
  const int score = game.turn() == Side::white ? movers_score : -movers_score;
  if (is_decisive(score)) return win_for(score > 0 ? Side::white : Side::black, win_score - std::abs(score));
  // Rounded as it is stored, so that a review which is taken up again ends the same.
  return {hundredths_of_a_man(score, game.variant(), game.position()),
          std::round(expected_points(score) * 1000) / 1000};
}

Verdict verdict_of(const rules::Outcome& outcome) {
  if (outcome.result == rules::Result::draw) return {};
  return win_for(outcome.result == rules::Result::white ? Side::white : Side::black, 0);
}

std::vector<Path> paths_of(Game game, const Line& line) {
  std::vector<Path> paths;
  for (const rules::Move& move : line.moves) {
    const Path path = path_of(game, move);
    if (game.play(path)) break;
    paths.push_back(path);
    if (game.outcome() || paths.size() == longest_line) break;
  }
  return paths;
}

std::optional<Severity> severity_of(double points_lost) {
  if (points_lost >= 0.3) return Severity::blunder;
  if (points_lost >= 0.15) return Severity::mistake;
  if (points_lost >= 0.08) return Severity::inaccuracy;
  return std::nullopt;
}

/// Of a move that gave up a piece, by how the game stands for its player `after` it and `instead`.
std::optional<Severity> severity_of(const Giveaway& giveaway, const Verdict& after, const Verdict& instead,
                                    Side mover) {
  const int sign = mover == Side::white ? 1 : -1;
  if (after.win_in && instead.score == after.score) {
    const bool worse = after.score * sign > 0 ? instead.win_in < after.win_in : instead.win_in > after.win_in;
    return worse ? std::optional{Severity::mistake} : std::nullopt;
  }
  const int lost = (instead.score - after.score) * sign;
  if (lost >= 50) return Severity::mistake;
  if (!giveaway.lasting) return std::nullopt;
  // Past a lead of some men the evaluation is too rough to show a small return, so the count decides.
  if (std::abs(after.score) >= 300 && lost > -100) return Severity::mistake;
  return lost >= 20 ? std::optional{Severity::inaccuracy} : std::nullopt;
}

/// Follows the line for as long as the other side has to capture.
bool is_shot(const BestLine& line) {
  const std::vector<Path>& moves = line.moves;
  int gain = 0;
  std::size_t ply = 0;
  for (; ply < moves.size(); ply += 2) {
    gain += rules::count(moves[ply].move.captured) + (moves[ply].move.promotes ? 2 : 0);
    if (ply + 1 == moves.size() || moves[ply + 1].move.captured == 0) break;
    gain -= rules::count(moves[ply + 1].move.captured);
  }
  return ply > 0 && (gain > 0 || line.verdict.win_in);
}

}  // namespace

int hundredths_of_a_man(int score, rules::Variant variant, const rules::Position& position) {
  return std::clamp(static_cast<int>(std::lround(100 * in_men(score, variant, position))), 1 - top_score,
                    top_score - 1);
}

std::string_view name_of(Severity severity) {
  return severity == Severity::blunder ? "blunder" : severity == Severity::mistake ? "mistake" : "inaccuracy";
}

Analyst::Analyst() : searcher_(std::make_unique<Searcher>()) {}
Analyst::Analyst(Analyst&&) noexcept = default;
Analyst& Analyst::operator=(Analyst&&) noexcept = default;
Analyst::~Analyst() = default;

std::optional<Path> Analyst::hint(const Game& game, const std::atomic<bool>& stop) {
  if (game.outcome()) return std::nullopt;
  const Query query{.nodes = is_forced(game) ? 1 : hint_nodes};
  searcher_->forget(query.nodes);
  const Path path = best_playable(game, searcher_->search(game, query, stop));
  return stop ? std::nullopt : std::optional{path};
}

std::optional<Assessment> Analyst::assess(const Game& game, int lines, const std::atomic<bool>& stop,
                                          std::uint64_t nodes) {
  Assessment assessment =
      game.outcome() ? Assessment{verdict_of(*game.outcome())} : search(game, lines, stop, nodes);
  return stop ? std::nullopt : std::optional{std::move(assessment)};
}

Assessment Analyst::search(const Game& game, int lines, const std::atomic<bool>& stop, std::uint64_t nodes) {
  if (game.legal().empty()) return {verdict_of(*game.outcome())};
  searcher_->forget(nodes);
  Findings findings = searcher_->search(game, {.nodes = nodes, .lines = lines}, stop);
  if (findings.depth == 0) return {};

  Assessment assessment{verdict_of(findings.lines.front().score, game), {}, findings.depth};
  findings.lines.resize(std::min<std::size_t>(findings.lines.size(), std::max(lines, 1)));
  for (const Line& line : findings.lines) {
    BestLine best{verdict_of(line.score, game), paths_of(game, line)};
    if (!best.moves.empty()) assessment.lines.push_back(std::move(best));
  }
  return assessment;
}

bool Analyst::review(const Game& game, Review& review, const std::atomic<bool>& stop,
                     const std::function<void(int, int)>& progress, std::uint64_t nodes_a_ply) {
  const int total = game.ply() + 1;
  for (int ply = static_cast<int>(review.verdicts.size()); ply < total; ++ply) {
    Game so_far = game;
    so_far.take_back_to(ply);
    // People at a board may have played on past a draw.
    const Assessment now = ply == game.ply() && game.outcome() ? Assessment{verdict_of(*game.outcome())}
                                                               : search(so_far, 1, stop, nodes_a_ply);
    auto mistake = find_mistake(so_far, review, now, stop, nodes_a_ply);
    if (stop) return false;
    if (mistake) review.mistakes.push_back(std::move(*mistake));
    review.verdicts.push_back(now.verdict);
    review.expected = now.lines.empty() ? std::vector<Path>{} : now.lines.front().moves;
    if (progress) progress(ply + 1, total);
  }
  return true;
}

std::optional<Mistake> Analyst::find_mistake(const Game& game, const Review& review, const Assessment& now,
                                             const std::atomic<bool>& stop, std::uint64_t nodes) {
  const int ply = game.ply() - 1;
  if (review.expected.empty()) return std::nullopt;
  const rules::Move played = game.path_at(ply).move;
  const Side mover = other(game.turn());
  const auto lost_since = [&](const Verdict& before) {
    return (before.points - now.verdict.points) * (mover == Side::white ? 1 : -1);
  };
  Game instead = game;
  instead.take_back_to(ply);
  const Path& best = review.expected.front();
  const auto giveaway = find_giveaway(*searcher_, instead, played, best.move, nodes, stop);
  const bool costly = best.move != played && severity_of(lost_since(review.verdicts.back()));
  if (!costly && !giveaway) return std::nullopt;

  // The trouble may have lain just past the last search. So the other move gets as deep a look as this one.
  const Path other_move = giveaway && !costly ? giveaway->instead : best;
  if (instead.play(other_move)) return std::nullopt;
  const auto then = assess(instead, 1, stop, nodes);
  if (!then) return std::nullopt;
  auto severity = severity_of(lost_since(then->verdict));
  if (giveaway) severity = std::max(severity, severity_of(*giveaway, now.verdict, then->verdict, mover));
  if (!severity) return std::nullopt;

  BestLine better{then->verdict, then->lines.empty() ? std::vector<Path>{} : then->lines.front().moves};
  better.moves.insert(better.moves.begin(), other_move);
  if (better.moves.size() > longest_line) better.moves.pop_back();
  if (better.verdict.win_in) ++*better.verdict.win_in;
  const bool shot = is_shot(better);
  return Mistake{ply,
                 *severity,
                 std::max(lost_since(then->verdict), 0.0),
                 std::move(better),
                 shot,
                 now.lines.empty() ? std::vector<Path>{} : now.lines.front().moves};
}

}  // namespace crownhead::engine
