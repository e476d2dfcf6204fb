#include "rules/game.hpp"

#include "rules/legal_moves.hpp"
#include "rules/move_finder.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules {

Game::Game(Variant variant, const Position& position, int work_limit, Revision revision)
    : variant_(variant),
      work_limit_(work_limit),
      steps_{{position, DrawCounters::at_start(variant, position, revision), {}}} {}

Game::Game(Variant variant) : Game(variant, start_position(variant), default_work_limit, latest_revision) {
  judge();
}

Checked<Game> Game::from(Variant variant, const Position& position, int work_limit, Revision revision) {
  Game game{variant, position, work_limit, revision};
  if (!game.judge()) return too_complex(work_limit);
  return game;
}

Checked<Path> Game::find(std::string_view text) const {
  const auto written = read_route(variant_, text);
  if (!written) return written.error();
  return find(*written);
}

Checked<Path> Game::find(const Route& written) const {
  return find_path(variant_, position(), legal_, written);
}

std::optional<Fault> Game::play(const Path& path) {
  const Position next = after(rules_of(variant_), position(), path.move);
  const Step step{next, counters().after(variant_, position(), path.move, next), path};
  // A server holds thousands of games, so this does not double.
  if (steps_.size() == steps_.capacity()) steps_.reserve(steps_.size() + 12 + steps_.size() / 8);
  steps_.push_back(step);
  if (judge()) return std::nullopt;
  take_back_to(ply() - 1);
  return make_fault(Fault::Kind::too_complex, "rules.leads_to_too_complex", too_complex(work_limit_).args);
}

std::optional<Fault> Game::play(std::string_view text) {
  const auto path = find(text);
  if (!path) return path.error();
  return play(*path);
}

void Game::take_back_to(int ply) {
  steps_.resize(ply + 1);
  judge();
}

bool Game::judge() {
  if (!list_paths(variant_, position(), legal_, work_limit_)) return false;
  outcome_ = find_outcome();
  return true;
}

std::optional<Outcome> Game::find_outcome() const {
  const VariantRules& rules = rules_of(variant_, revision());
  const Position& now = position();
  const Side last_mover = other(now.turn);

  if (rules.goal == Goal::first_king && now.kings != 0) {
    return Outcome{win_for(now.kings_of(last_mover) != 0 ? last_mover : now.turn), Reason::first_king};
  }
  if (legal_.empty()) {
    return Outcome{win_for(rules.goal == Goal::first_without_move ? now.turn : last_mover),
                   now.pieces[now.turn] == 0 ? Reason::no_pieces : Reason::blocked};
  }
  if (occurrences() >= 3) return Outcome{Result::draw, Reason::repetition};
  if (const auto limit = draw_in(); limit && limit->plies == 0) return Outcome{Result::draw, limit->reason};
  if (rules.one_piece_each_draws && is_single(now.pieces[Side::white]) &&
      is_single(now.pieces[Side::black]) && legal_.front().move.captured == 0) {
    return Outcome{Result::draw, Reason::endgame_limit};
  }
  return std::nullopt;
}

int Game::occurrences() const {
  int seen = 1;
  for (int back = 4; back <= counters().idle_plies(); back += 2) {
    if (position_at(ply() - back).repeats(position())) ++seen;
  }
  return seen;
}

}  // namespace crownhead::rules
