#include "server/live/line.hpp"

#include "rules/fen.hpp"
#include "rules/quote.hpp"

namespace crownhead::server {

protocol::Answer<rules::Game> play_line(rules::Variant variant, std::string_view fen,
                                        const std::vector<std::string>& moves, const Limits& limits) {
  using protocol::Code;
  using protocol::Refusal;
  const auto position = read_setup(variant, fen, limits.setup_pieces);
  if (!position) return Refusal{Code::bad_request, position.error().message};
  auto game = rules::Game::from(variant, *position, limits.move_work);
  if (!game) return Refusal{Code::bad_request, game.error().message};

  for (const std::string& move : moves) {
    const auto fault = game->outcome()
                           ? rules::Fault{rules::Fault::Kind::illegal, "The game is over before it."}
                           : game->play(move);
    if (!fault) continue;
    Refusal refusal = protocol::refuse_move(*fault);
    refusal.message.insert(0, "Ply " + std::to_string(game->ply() + 1) + ", " + rules::quote(move) + ": ");
    return refusal;
  }
  return std::move(*game);
}

}  // namespace crownhead::server
