// A line of play that a client gives: a position, and moves from it.
#pragma once

#include <string>
#include <vector>

#include "rules/game.hpp"
#include "server/runtime/slow_work.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

/// An empty `fen` is the start. The line may end the game, but not go on past its end.
protocol::Answer<rules::Game> play_line(rules::Variant variant, std::string_view fen,
                                        const std::vector<std::string>& moves, const Limits& limits);

struct Line {
  rules::Variant variant;
  std::string fen;
  std::vector<std::string> moves;
};

/// Plays lines on a thread of its own, as a long one through composed positions takes time.
class LinePlayer {
 public:
  LinePlayer(const Limits& limits, Loop& loop, SlowWork& slow_work)
      : worker(loop, most_waiting), limits_(limits), slow_work_(slow_work) {}

  /// In the address's turn. It ends in what `use` makes of the game, on that thread too.
  template <class Use>
  Task<std::invoke_result_t<Use, rules::Game>> play(std::string address, Line line, Use use) {
    const auto turn = co_await slow_work_.turn(address);
    const auto work = [&]() -> Answer<std::invoke_result_t<Use, rules::Game>> {
      auto game = play_line(line.variant, line.fen, line.moves, limits_);
      if (!game) return game.error();
      return use(std::move(*game));
    };
    auto answer = co_await attempt(worker.perform([&] { return turn->timed(work); }, full));
    turn->end();
    co_return std::move(answer);
  }

  Worker worker;

 private:
  static constexpr int most_waiting = 500;
  static Refusal full();

  const Limits& limits_;
  SlowWork& slow_work_;
};

}  // namespace crownhead::server
