#include "server/features/bots/question.hpp"

#include <algorithm>

namespace crownhead::server {
namespace {

using rules::Millis;
using std::chrono::steady_clock;

/// A slice of a review ends with the first ply that is judged after this time.
constexpr Millis slice{30};

/// One for each thread that has analysed, so memory does not grow with the number of requests.
engine::Analyst& analyst_of_this_thread() {
  thread_local engine::Analyst analyst;
  return analyst;
}

struct Thinker {
  const rules::Game& game;
  Haste haste;
  engine::Player& player;
  const std::atomic<bool>& stop;

  Finding operator()(Question::Move move) const {
    if (auto& clock = move.task.clock) clock->left -= std::min(clock->left, haste.waited);
    move.task.most_time = haste.most_time;
    return player.choose(game, move.task, stop);
  }
  Finding operator()(Question::Draw draw) const { return player.accepts_draw(game, draw.side, stop); }
  Finding operator()(Question::Assess assess) const {
    return analyst_of_this_thread()
        .assess(game, assess.lines, stop, assess.nodes)
        .value_or(engine::Assessment{});
  }
  Finding operator()(const Question::ReviewSlice& part) const {
    engine::Review review = part.so_far;
    const auto until = steady_clock::now() + slice;
    std::atomic<bool> pause = false;
    analyst_of_this_thread().review(
        game, review, pause, [&](int, int) { pause = stop || steady_clock::now() >= until; },
        part.nodes_a_ply);
    return review;
  }
};

}  // namespace

Finding think(const Question& question, Haste haste, engine::Player& player, const std::atomic<bool>& stop) {
  return std::visit(Thinker{question.game, haste, player, stop}, question.about);
}

}  // namespace crownhead::server
