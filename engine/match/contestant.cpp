#include "engine/match/contestant.hpp"

#include <charconv>

#include "engine/eval/weights.hpp"
#include "engine/levels.hpp"
#include "engine/random.hpp"
#include "rules/legal_moves.hpp"
#include "rules/quote.hpp"

namespace crownhead::engine {
namespace {

class RandomMover final : public Contestant {
 public:
  std::string name() const override { return "Random"; }
  std::optional<std::string> begin_game(std::uint64_t seed) override {
    random_ = Random{seed};
    return std::nullopt;
  }
  rules::Checked<rules::Path, Forfeit> move(const rules::Game& game,
                                            std::optional<rules::Millis> /*time*/) override {
    const auto moves = rules::one_path_for_each_move(game.legal());
    return moves[random_.below(moves.size())];
  }

 private:
  Random random_{0};
};

class OwnLevel final : public Contestant {
 public:
  OwnLevel(int level, std::optional<Weights> weights, const Terms& terms)
      : level_(level), threads_(level == highest_level ? terms.threads : 1), weights_(std::move(weights)) {
    searcher_.use_tables(terms.tables, terms.tell);
  }

  std::string name() const override {
    return "Crownhead level " + std::to_string(level_) + (weights_ ? " with material alone" : "");
  }
  std::optional<std::string> begin_game(std::uint64_t seed) override {
    seed_ = seed;
    if (level_ == highest_level) searcher_.forget();
    return std::nullopt;
  }
  rules::Checked<rules::Path, Forfeit> move(const rules::Game& game,
                                            std::optional<rules::Millis> time) override {
    if (is_forced(game)) return game.legal().front();
    Query query = query_for(game, {level_, seed_});
    query.threads = threads_;
    if (weights_) query.weights = &*weights_;
    if (level_ == highest_level && time) {
      lift_limits(query);
      query.most_time = time;
    } else {
      searcher_.forget(query.nodes);
    }
    const std::atomic<bool> never{false};
    return best_playable(game, searcher_.search(game, query, never));
  }

 private:
  int level_;
  int threads_;
  std::optional<Weights> weights_;
  Searcher searcher_;
  std::uint64_t seed_ = 0;
};

std::optional<int> read_number(std::string_view text, int least, int most) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most)
    return std::nullopt;
  return number;
}

Connect run(std::string_view command) {
  return [command = std::string{command}] { return Link::to_command(command); };
}

Connect call(std::string_view host, int port, const Terms& terms) {
  return [host = std::string{host}, port, &terms] {
    return Link::to_address(host, port, Deadline::clock::now() + terms.grace);
  };
}

Connect wait_for_call(int port, const Terms& terms) {
  return [port, &terms,
          listener = std::shared_ptr<Listener>{}]() mutable -> rules::Checked<Link, std::string> {
    if (!listener) {
      auto opened = Listener::on(port);
      if (!opened) return opened.error();
      listener = std::make_shared<Listener>(std::move(*opened));
    }
    terms.tell("Waiting for a DXP engine to connect to 127.0.0.1:" + std::to_string(listener->port()) + ".");
    return listener->accept(Deadline::clock::now() + 12 * terms.grace);
  };
}

std::unique_ptr<Contestant> read_contestant(std::string_view text, const Terms& terms) {
  constexpr int last_port = 65'535;
  const auto take = [&](std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found) text.remove_prefix(prefix.size());
    return found;
  };
  if (text == "random") return std::make_unique<RandomMover>();
  if (const bool material = take("material:"); material || take("level:")) {
    const auto level = read_number(text, lowest_level, highest_level);
    if (!level) return nullptr;
    return std::make_unique<OwnLevel>(
        *level, material ? std::optional{material_weights(terms.variant)} : std::nullopt, terms);
  }
  if (take("hub:")) return text.empty() ? nullptr : hub_contestant(std::string{text}, run(text), terms);
  if (take("dxp-listen:")) {
    const auto port = read_number(text, 0, last_port);
    return port ? dxp_contestant(wait_for_call(*port, terms), true, terms) : nullptr;
  }
  if (!take("dxp:")) return nullptr;
  const std::size_t colon = text.rfind(':');
  const auto port = read_number(text.substr(colon + 1), 1, last_port);
  std::string_view host = colon == std::string_view::npos ? "" : text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  return port ? dxp_contestant(call(host.empty() ? "127.0.0.1" : host, *port, terms), false, terms) : nullptr;
}

}  // namespace

rules::Checked<std::unique_ptr<Contestant>, std::string> make_contestant(std::string_view description,
                                                                         const Terms& terms) {
  auto contestant = read_contestant(description, terms);
  if (!contestant) {
    return rules::quote(description) +
           " is no player. Give random, level:1 to level:10, material:LEVEL, hub:COMMAND, dxp:HOST:PORT or "
           "dxp-listen:PORT.";
  }
  if (description.starts_with("dxp") && terms.variant != rules::Variant::international) {
    return std::string{"DXP knows only international draughts."};
  }
  return contestant;
}

}  // namespace crownhead::engine
