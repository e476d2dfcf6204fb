#include "engine/player.hpp"

#include <algorithm>

#include "engine/levels.hpp"
#include "engine/search/search.hpp"

namespace crownhead::engine {

Player::Player() : searcher_(std::make_unique<Searcher>()) {}
Player::Player(Player&&) noexcept = default;
Player& Player::operator=(Player&&) noexcept = default;
Player::~Player() = default;

rules::Path Player::choose(const rules::Game& game, const Task& task, const std::atomic<bool>& stop) {
  if (is_forced(game)) return game.legal().at(0);
  const Query query = query_for(game, task);
  // Clearing a table for nodes that there is no time for would take most of a hurried move.
  constexpr std::uint64_t most_nodes_a_milli = 20'000;
  searcher_->forget(query.most_time
                        ? std::min<std::uint64_t>(query.nodes, query.most_time->count() * most_nodes_a_milli)
                        : query.nodes);
  return best_playable(game, searcher_->search(game, query, stop));
}

bool Player::accepts_draw(const rules::Game& game, rules::Side side, const std::atomic<bool>& stop) {
  const Query query{.nodes = 50'000};
  searcher_->forget(query.nodes);
  const Findings findings = searcher_->search(game, query, stop);
  if (findings.depth == 0) return false;
  const int score = game.turn() == side ? findings.lines.front().score : -findings.lines.front().score;
  const bool late = game.ply() >= 80 ||
                    rules::count(game.position().occupied()) <= rules_of(game.variant()).pieces_a_side();
  return score <= (late ? man_score / 5 : -man_score / 2);
}

}  // namespace crownhead::engine
