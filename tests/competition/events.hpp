// Events for tests. An entrant's id is their seed.
#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "competition/rounds.hpp"
#include "competition/standings.hpp"

namespace crownhead::competition {

using Kind = Fault::Kind;

inline EntrantId id(int seed) { return EntrantId{seed}; }
inline int seed_of(EntrantId entrant) { return static_cast<int>(entrant); }

inline int below(std::mt19937& random, int limit) { return static_cast<int>(random() % limit); }

inline std::vector<Entrant> entrants(int count) {
  std::vector<Entrant> all;
  for (int seed = 1; seed <= count; ++seed) all.push_back({id(seed), 2000 - (10 * seed)});
  return all;
}

inline Event event_of(System system, int players) { return {{.system = system}, entrants(players)}; }

/// A latecomer, who is the top seed.
inline void join_late(Event& event) {
  event.entrants.push_back(
      {id(static_cast<int>(event.entrants.size()) + 1), 2500, static_cast<int>(event.rounds.size()) + 1});
}

inline Board board_of(int white, int black, Result result, bool forfeit = false) {
  return {id(white), id(black), {{result, forfeit}}};
}

/// Such as "1-5 6-2 bye 9".
inline std::string text_of(const Round& round) {
  std::string text;
  for (const Board& board : round.boards) {
    text += " " + std::to_string(seed_of(board.white)) + "-" + std::to_string(seed_of(board.black));
  }
  for (const EntrantId bye : round.byes) text += " bye " + std::to_string(seed_of(bye));
  return text.empty() ? text : text.substr(1);
}

inline Game random_game(std::mt19937& random) {
  if (below(random, 10) == 0)
    return {std::vector{Result::white, Result::black, Result::none}[below(random, 3)], true};
  return {std::vector{Result::white, Result::black, Result::draw}[below(random, 3)]};
}

/// Stores a round, in which `result` gives each open game of a board its result.
template <class GameOf>
void play(Event& event, Round round, const GameOf& result) {
  for (Board& board : round.boards) {
    for (Game& game : board.games) {
      if (!game.result) game = result(board);
    }
  }
  event.rounds.push_back(round);
}

inline Game higher_seed_wins(const Board& board) {
  return {board.white < board.black ? Result::white : Result::black};
}

/// Pairs the next round, lets the higher seeds win, and gives its text.
inline std::string play_next(Event& event, const std::vector<EntrantId>& absent = {}) {
  play(event, *pair_next_round(event, absent), higher_seed_wins);
  return text_of(event.rounds.back());
}

inline Standing row_of(const Event& event, int seed) {
  const auto standings = standings_of(event);
  for (const Standing& row : *standings) {
    if (row.entrant == id(seed)) return row;
  }
  return {};
}

template <class Value>
std::optional<Kind> refusal(const Checked<Value>& answer) {
  return answer ? std::nullopt : std::optional{answer.error().kind};
}

}  // namespace crownhead::competition
