#include "server/live/new_game.hpp"

#include "db/ply_codec.hpp"
#include "rules/fen.hpp"
#include "server/live/ballot.hpp"
#include "server/live/line.hpp"
#include "server/live/room.hpp"
#include "server/runtime/offered_variants.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using rules::Side;

db::GameRecord record_for(const protocol::Terms& terms) {
  db::GameRecord record{.id = random_id(), .created_at = unix_now()};
  record.terms() = terms;
  if (terms.random_opening) begin_with(record, draw_opening(random_below));
  return record;
}

Side chosen_or_random(std::optional<Side> color) {
  return color ? *color : static_cast<Side>(random_below(2));
}

}  // namespace

void begin_with(db::GameRecord& record, rules::Game history) {
  db::Score score{std::move(history), {}};
  for (int ply = 0; record.clock && ply < score.game.ply(); ++ply) {
    score.clocks.push_back(record.clock->initial(score.game.position_at(ply).turn));
  }
  record.opening_plies = score.game.ply();
  record.moves = encode_plies(score);
}

std::optional<Refusal> may_play(const protocol::Terms& terms, const db::Player& player) {
  if (!terms.rated || player.kind != db::PlayerKind::guest) return std::nullopt;
  return not_allowed("game.rated_needs_account"_key);
}

bool asks_for_rematch(const protocol::Action& action) {
  using protocol::Offer;
  const auto* offer = get_if<Offer>(&action);
  return offer != nullptr && offer->kind == protocol::OfferKind::rematch &&
         (offer->action == Offer::Action::offer || offer->action == Offer::Action::accept);
}

db::GameRecord game_between(const protocol::Terms& terms, const db::Player& first, const db::Player& second,
                            std::optional<Side> color, bool is_private) {
  db::GameRecord record = record_for(terms);
  record.is_private = is_private;
  const Side side = chosen_or_random(color);
  record.seats[side] = db::Seat{first, std::nullopt};
  record.seats[other(side)] = db::Seat{second, std::nullopt};
  return record;
}

protocol::Answer<db::GameRecord> requested_game(const protocol::Create& request, const db::Player& creator,
                                                const Settings& settings) {
  using Opponent = protocol::Create::Opponent;
  const rules::Variant variant = request.terms.variant;
  if (auto refusal = refuse_unoffered(settings, variant)) return *refusal;
  auto line = play_line(variant, request.fen, request.moves, settings.limits);
  if (!line) return line.error();
  const bool is_setup = line->position_at(0) != start_position(variant);
  if (request.terms.rated && (is_setup || request.opponent != Opponent::person)) {
    return not_allowed("game.never_rated"_key);
  }
  if (auto refusal = may_play(request.terms, creator)) return *refusal;

  db::GameRecord record = record_for(request.terms);
  record.is_private = request.is_private.value_or(settings.private_games);
  if (is_setup) record.initial_fen = write_setup(variant, line->position_at(0));
  if (line->ply() > 0) begin_with(record, std::move(*line));

  const Side side = chosen_or_random(request.color);
  record.seats[side] = db::Seat{creator, std::nullopt};
  if (request.opponent == Opponent::bot) {
    record.opponent = db::Opponent::bot;
    record.level = request.level;
    record.seats[other(side)] = db::Seat{cpu_player(request.level), std::nullopt};
  } else if (request.opponent == Opponent::local) {
    record.opponent = db::Opponent::local;
    record.seats[other(side)] = record.seats[side];
  } else if (request.invite_only) {
    record.invite = random_id();
  }
  return record;
}

}  // namespace crownhead::server
