// Another engine that speaks DXP, the DamExchange Protocol. It follows; this side asks for the games.
//
// A message is a letter and then fields of fixed width, and ends with a zero byte.
#include <algorithm>

#include <fmt/core.h>

#include "engine/match/contestant.hpp"
#include "engine/match/link.hpp"
#include "engine/protocols/hub_text.hpp"
#include "rules/notation.hpp"
#include "rules/quote.hpp"

namespace crownhead::engine {
namespace {

using rules::Side;

constexpr auto variant = rules::Variant::international;
constexpr std::size_t name_width = 32;

/// Asks the side to move to play on from `position`. The least time that DXP can state is a minute a game.
std::string game_request(const rules::Position& position, rules::Millis move_time) {
  constexpr int moves_in_a_game = 60;
  std::string name = "Crownhead";
  name.resize(name_width, ' ');
  std::string board = hub::write_position(variant, position);
  std::ranges::replace(board, 'b', 'z');
  std::ranges::replace(board, 'B', 'Z');
  const auto minutes = std::chrono::round<std::chrono::minutes>(moves_in_a_game * move_time).count();
  return fmt::format("R01{}{}{:03}000B{}", name, board[0], std::clamp(static_cast<int>(minutes), 1, 999),
                     board);
}

std::string move_message(const rules::Move& move) {
  const auto square = [](rules::Square at) {
    return fmt::format("{:02}", rules::square_number(variant, at));
  };
  std::string message =
      fmt::format("M0000{}{}{:02}", square(move.from), square(move.to), rules::count(move.captured));
  for (const rules::Square captured : rules::SquaresOf{move.captured}) message += square(captured);
  return message;
}

/// The move of a message, as Hub would write it.
std::string move_in(const std::string& message) {
  if (message.size() < 11) return message;
  std::string text = message.substr(5, 2) + (message.size() > 12 ? "x" : "-") + message.substr(7, 2);
  for (std::size_t at = 11; at + 2 <= message.size(); at += 2) text += "x" + message.substr(at, 2);
  return text;
}

class DxpContestant final : public Contestant {
 public:
  DxpContestant(Connect connect, bool calls_in, const Terms& terms)
      : connect_(std::move(connect)), calls_in_(calls_in), terms_(terms) {}

  DxpContestant(const DxpContestant&) = delete;
  DxpContestant& operator=(const DxpContestant&) = delete;
  ~DxpContestant() override {
    if (link_ && calls_in_) link_->send({"E01", sizeof "E01"}, deadline());
  }

  std::string name() const override { return name_; }

  std::optional<std::string> begin_game(std::uint64_t /*seed*/) override {
    if (link_) return std::nullopt;
    auto link = connect_();
    if (!link) return link.error();
    link_.emplace(std::move(*link));
    return std::nullopt;
  }

  /// The game starts for the other program at its first turn, so that it does not think on this side's time.
  std::optional<Forfeit> catch_up(const rules::Game& game) override {
    if (side_) return std::nullopt;
    send(game_request(game.position(), terms_.move_time.value_or(Terms::usual_move_time)));
    const auto answer = expect("A", deadline());
    if (!answer) return Forfeit{answer.error().what};
    if (answer->size() < name_width + 2 || (*answer)[name_width + 1] != '0')
      return Forfeit{"refused the game"};
    name_ = answer->substr(1, name_width);
    std::erase_if(name_, [](char letter) { return letter < ' ' || letter > '~'; });
    name_.erase(name_.find_last_not_of(' ') + 1);
    side_ = game.turn();
    first_ply_ = game.ply();
    return std::nullopt;
  }

  rules::Checked<rules::Path, Forfeit> move(const rules::Game& game,
                                            std::optional<rules::Millis> time) override {
    if (game.ply() > first_ply_) send(move_message(game.path_at(game.ply() - 1).move));
    const auto answer =
        expect("ME", deadline(10 * std::max(time.value_or(rules::Millis{}), Terms::usual_move_time)));
    if (!answer) return Forfeit{answer.error().what};
    if (answer->front() == 'M') {
      if (const auto path = hub::find_move(game, move_in(*answer))) return *path;
      return Forfeit{"played the illegal move " + rules::quote(move_in(*answer))};
    }

    send("E00");
    side_.reset();
    if (answer->starts_with("E1")) return Forfeit{"resigned"};
    if (game.ply() == first_ply_) return Forfeit{"ended a game that is not over"};
    // Its draw rules differ from the referee's. It plays on, in what it takes for a new game.
    if (auto forfeit = catch_up(game)) return *forfeit;
    return move(game, time);
  }

  /// It has not been told of a last move against it, so for the protocol it is this side's turn to speak.
  void end_game(rules::Result result) override {
    const auto side = std::exchange(side_, std::nullopt);
    if (!side || !link_) return;
    send(result == rules::Result::draw ? "E20" : result == rules::win_for(*side) ? "E10" : "E30");
    if (const auto echo = expect("E", deadline()); !echo) terms_.tell(name_ + " " + echo.error().what + ".");
  }

 private:
  Deadline deadline(rules::Millis time = {}) const { return Deadline::clock::now() + time + terms_.grace; }

  void send(const std::string& message) { link_->send(message + '\0', deadline()); }

  /// The next message that starts with one of `letters`. Trouble ends the connection.
  rules::Checked<std::string, Link::Trouble> expect(std::string_view letters, Deadline until) {
    while (true) {
      auto message = link_->receive('\0', until);
      if (!message) link_.reset();
      if (!message || message->find_first_of(letters) == 0) return message;
      if (message->starts_with('B')) send("K1");
    }
  }

  Connect connect_;
  bool calls_in_;
  const Terms& terms_;
  std::string name_ = "The DXP engine";
  std::optional<Link> link_;
  /// Set while it has a game going.
  std::optional<Side> side_;
  int first_ply_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> dxp_contestant(Connect connect, bool calls_in, const Terms& terms) {
  return std::make_unique<DxpContestant>(std::move(connect), calls_in, terms);
}

}  // namespace crownhead::engine
