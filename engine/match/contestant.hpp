// One side of a match: a level of this engine, or another program.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/match/link.hpp"
#include "rules/checked.hpp"
#include "rules/game.hpp"
#include "rules/time_control.hpp"

namespace crownhead::engine {

/// What holds for both sides throughout a match.
struct Terms {
  rules::Variant variant = rules::Variant::international;
  /// For the highest level and for other programs. Without it they take their usual time.
  std::optional<rules::Millis> move_time;
  /// Another program has hung once it has taken ten times its time for a move, and this on top.
  rules::Millis grace{10'000};
  /// Gets sentences for the person who runs the match.
  std::function<void(const std::string&)> tell = [](const std::string&) {};
  /// For our own highest level: its threads, and a folder of endgame tables.
  int threads = 1;
  std::filesystem::path tables{};

  static constexpr rules::Millis usual_move_time{1000};
};

/// Why a contestant gave no move, and so lost the game. It ends a sentence: "played the illegal move 1-50".
struct Forfeit {
  std::string what;
};

class Contestant {
 public:
  virtual ~Contestant() = default;

  virtual std::string name() const = 0;

  /// Called before each game. If it cannot play, says why, as the end of a sentence.
  virtual std::optional<std::string> begin_game(std::uint64_t seed) = 0;
  /// Called before each `move`, while its clock is not yet running.
  virtual std::optional<Forfeit> catch_up(const rules::Game& /*game*/) { return std::nullopt; }
  virtual rules::Checked<rules::Path, Forfeit> move(const rules::Game& game,
                                                    std::optional<rules::Millis> time) = 0;
  virtual void end_game(rules::Result /*result*/) {}
};

/// `random`, `level:N`, `material:N`, `hub:COMMAND`, `dxp:HOST:PORT` or `dxp-listen:PORT`. It starts nothing
/// yet. `terms` must outlive the contestant.
rules::Checked<std::unique_ptr<Contestant>, std::string> make_contestant(std::string_view description,
                                                                         const Terms& terms);

/// Starts or reaches another program: before the first game, and again after any trouble.
using Connect = std::function<rules::Checked<Link, std::string>()>;

/// It goes by `name` until it gives its own.
std::unique_ptr<Contestant> hub_contestant(std::string name, Connect connect, const Terms& terms);
/// A program that `calls_in` is told when no more games will come. One that listens may serve others.
std::unique_ptr<Contestant> dxp_contestant(Connect connect, bool calls_in, const Terms& terms);

}  // namespace crownhead::engine
