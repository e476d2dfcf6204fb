// The input is a digit for its use, a variant's digit, and lines of Hub. They are read one by one (0), as a
// client's commands to the engine (1), or as another engine's answers in a match (2).
#include <sstream>

#include "engine/protocols/hub_session.hpp"
#include "engine/protocols/hub_text.hpp"
#include "tests/fuzz/peer.hpp"

namespace crownhead::fuzz {
namespace {

using namespace engine::hub;
using rules::Variant;

void check_moves(rules::Game& game, std::string_view moves, Numbering numbering) {
  std::istringstream words{std::string{moves}};
  for (std::string word; words >> word;) {
    const auto path = find_move(game, word, numbering);
    if (!path) continue;
    require(std::ranges::count(game.legal(), path->move, &rules::Path::move) > 0,
            "a move that is found is legal");
    const auto again = find_move(game, write_move(game.variant(), path->move, numbering), numbering);
    require(again && again->move == path->move, "a written move reads back", word);
    if (game.play(*path)) return;
  }
}

void check_line(Variant variant, std::string_view line) {
  const Message message = read_message(line);
  for (const Numbering numbering : {Numbering::plain, Numbering::pydraughts}) {
    const auto position = read_position(variant, message["pos"], numbering);
    if (!position) {
      require_sentence(position.error());
    } else if (numbering == Numbering::plain) {
      require(write_position(variant, *position) == message["pos"], "a position is written as it was read");
    }
    auto game = rules::Game::from(variant, position ? *position : start_position(variant), work_limit);
    if (game) check_moves(*game, message["moves"], numbering);
  }
}

void check_session(Variant variant, std::string_view input) {
  std::string commands =
      "set-param name=tt-size value=12\nset-param name=variant value=" + std::string{name_of(variant)} + "\n";
  std::map<std::string, int> owed;
  while (!input.empty()) {
    const std::string_view line = take_line(input);
    const Message message = read_message(line);
    if (message.command == "quit") break;
    // A table of gigabytes is a client's right, and would only slow the fuzzer.
    if (message["name"] == "tt-size") continue;
    commands.append(line).append("\n");
    ++owed[message.command];
  }

  std::istringstream in{commands};
  std::stringstream out;
  serve(in, out, "0");
  std::map<std::string, int> given;
  for (std::string line; std::getline(out, line);) {
    require_sentence(line);
    require(std::ranges::count(line, '"') % 2 == 0, "an answer closes its quotes", line);
    ++given[read_message(line).command];
  }
  require(given["done"] == owed["go"], "each go gets one done", out.str());
  require(given["pong"] == owed["ping"], "each ping gets one pong", out.str());
  require(given["ready"] == owed["init"] && given["wait"] == owed["hub"], "each greeting is answered",
          out.str());
}

}  // namespace

void check(std::string_view input) {
  const std::size_t use = take_choice(input, 3);
  const Variant variant = take_variant(input);
  if (use == 0) {
    while (!input.empty()) check_line(variant, take_line(input));
  } else if (use == 1) {
    check_session(variant, input);
  } else {
    const engine::Terms terms{.variant = variant, .tell = require_sentence};
    play_against(*engine::hub_contestant("Peer", peer_that_says(input), terms), variant);
  }
}

}  // namespace crownhead::fuzz
