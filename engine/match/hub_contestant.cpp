// Another engine that speaks Hub 2, or the early Hub of Scan 2.0, which has plain words for arguments.
#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "engine/match/contestant.hpp"
#include "engine/match/link.hpp"
#include "engine/protocols/hub_text.hpp"
#include "rules/quote.hpp"

namespace crownhead::engine {
namespace {

class HubContestant final : public Contestant {
 public:
  HubContestant(std::string name, Connect connect, const Terms& terms)
      : connect_(std::move(connect)), name_(std::move(name)), terms_(terms) {}

  std::string name() const override { return name_; }

  std::optional<std::string> begin_game(std::uint64_t /*seed*/) override {
    if (link_ && !start_afresh()) return std::nullopt;
    link_.reset();
    auto problem = start();
    if (!problem) problem = start_afresh();
    if (problem) link_.reset();
    return problem;
  }

  rules::Checked<rules::Path, Forfeit> move(const rules::Game& game,
                                            std::optional<rules::Millis> time) override {
    const rules::Millis allowed = time.value_or(Terms::usual_move_time);
    const auto answer = ask(early_ ? early_request(game, allowed) : request(game, allowed),
                            early_ ? "move" : "done", 10 * allowed);
    if (!answer) {
      link_.reset();
      return Forfeit{answer.error().what};
    }
    std::string text{hub::read_message(*answer)["move"]};
    if (early_) std::istringstream{*answer} >> std::ws >> text >> text;
    if (const auto path = hub::find_move(game, text)) return *path;
    return Forfeit{"played the illegal move " + rules::quote(text)};
  }

 private:
  /// Sends `lines`, and gives the next line that starts with `command`.
  rules::Checked<std::string, Link::Trouble> ask(const std::string& lines, std::string_view command,
                                                 rules::Millis time = {}) {
    const Deadline deadline = Deadline::clock::now() + time + terms_.grace;
    link_->send(lines, deadline);
    while (true) {
      auto line = link_->receive('\n', deadline);
      if (!line) return line;
      if (line->starts_with("info ")) continue;
      const hub::Message message = hub::read_message(*line);
      if (message.command == command) return line;
      note(message, *line);
    }
  }

  void note(const hub::Message& message, std::string_view line) {
    if (message.command == "id" && message.has("name")) {
      name_ = message["name"];
      if (message.has("version")) name_.append(" ").append(message["version"]);
    } else if (message.command == "name") {
      early_ = true;
      name_ = line.substr(std::min(line.find("name") + 5, line.size()));
    } else if (message.command == "param" && message["name"] == "variant") {
      variants_ = " " + std::string{message["values"]} + " ";
    } else if (message.command == "error") {
      terms_.tell(name_ + " reports the error " +
                  rules::quote(message.has("message") ? message["message"] : line) + ".");
    }
    // The name goes to a terminal and into PDN.
    std::erase_if(name_, [](char letter) { return letter < ' ' || letter > '~'; });
    name_.resize(std::min<std::size_t>(name_.size(), 80));
  }

  std::optional<std::string> start() {
    auto link = connect_();
    if (!link) return link.error();
    link_.emplace(std::move(*link));
    if (const auto answer = ask("hub\n", "wait"); !answer) return answer.error().what;

    const std::string variant{hub::name_of(terms_.variant)};
    std::string lines = "init\n";
    if (variants_.find(" " + variant + " ") != std::string::npos) {
      lines.insert(0, "set-param name=variant value=" + variant + "\n");
    } else if (terms_.variant != rules::Variant::international) {
      return "does not offer the variant " + variant;
    }
    // Loading endgame databases takes long.
    if (const auto answer = ask(lines, "ready", 11 * terms_.grace); !answer) return answer.error().what;
    return std::nullopt;
  }

  std::optional<std::string> start_afresh() {
    const auto answer = ask(early_ ? "new\nping\n" : "new-game\nping\n", "pong");
    return answer ? std::nullopt : std::optional{answer.error().what};
  }

  /// The whole game goes along, as the draw limits depend on it.
  static std::string request(const rules::Game& game, rules::Millis time) {
    std::string lines = "pos pos=" + hub::write_position(game.variant(), game.position_at(0));
    for (int ply = 0; ply < game.ply(); ++ply) {
      lines += (ply == 0 ? " moves=\"" : " ") + hub::write_move(game.variant(), game.path_at(ply).move);
    }
    return fmt::format("{}{}\nlevel move-time={:f}\ngo think\n", lines, game.ply() > 0 ? "\"" : "",
                       std::chrono::duration<double>{time}.count());
  }

  static std::string early_request(const rules::Game& game, rules::Millis time) {
    const int first = game.ply() - game.counters().idle_plies();
    std::string position = hub::write_position(game.variant(), game.position_at(first));
    position[0] = position[0] == 'W' ? 'w' : 'b';
    std::string lines = "pos " + position + "\n";
    for (int ply = first; ply < game.ply(); ++ply) {
      lines += "move " + hub::write_move(game.variant(), game.path_at(ply).move) + "\n";
    }
    return lines + "time " + std::to_string(time.count()) + "\ngo\n";
  }

  Connect connect_;
  std::string name_;
  const Terms& terms_;
  std::optional<Link> link_;
  std::string variants_;
  bool early_ = false;
};

}  // namespace

std::unique_ptr<Contestant> hub_contestant(std::string name, Connect connect, const Terms& terms) {
  return std::make_unique<HubContestant>(std::move(name), std::move(connect), terms);
}

}  // namespace crownhead::engine
