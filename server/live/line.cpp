#include "server/live/line.hpp"

#include "rules/fen.hpp"
#include "rules/quote.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {

protocol::Answer<rules::Game> play_line(rules::Variant variant, std::string_view fen,
                                        const std::vector<std::string>& moves, const Limits& limits) {
  const auto position = read_setup(variant, fen, limits.setup_pieces);
  if (!position) return Refusal{Code::bad_request, position.error()};
  auto game = rules::Game::from(variant, *position, limits.move_work);
  if (!game) return Refusal{Code::bad_request, game.error()};

  for (const std::string& move : moves) {
    const bool over = game->outcome().has_value();
    const auto fault = over ? std::nullopt : game->play(move);
    if (!over && !fault) continue;
    protocol::Arguments args{{"ply", game->ply() + 1}, {"move", rules::quote(move)}};
    if (!fault) return Refusal{Code::illegal_move, "line.past_the_end"_key, args};
    // A client can word the cause itself, from the arguments that begin with `cause_`.
    args.insert(args.end(), {{"cause", fault->message}, {"cause_key", fault->key}});
    for (const auto& [name, value] : fault->args) args.emplace_back("cause_" + name, value);
    return Refusal{protocol::refuse_move(*fault).code, "line.bad_move"_key, args};
  }
  return std::move(*game);
}

Refusal LinePlayer::full() { return over_limit("limit.positions"_key, most_waiting); }

}  // namespace crownhead::server
