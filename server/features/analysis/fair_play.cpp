#include "server/features/analysis/fair_play.hpp"

#include "server/live/live_games.hpp"

namespace crownhead::server {
namespace {

/// Whether advice for one is good for the other, as Russian's is for Diagonal, which only starts elsewhere.
bool are_played_alike(rules::Variant one, rules::Variant another) {
  return rules_of(one).has_moves_of(rules_of(another)) && rules_of(one).goal == rules_of(another).goal;
}

}  // namespace

std::optional<Refusal> refuse_live_game(const db::GameRecord& record) {
  if (record.opponent != db::Opponent::person || record.status == db::Status::over) return std::nullopt;
  return not_allowed("analysis.live_game"_key);
}

std::optional<Refusal> refuse_live_position(const LiveGames& games, const rules::Game& line) {
  if (line.position() == rules::start_position(line.variant())) return std::nullopt;
  for (const auto& [id, game] : games.all()) {
    const LiveGame::Glimpse& board = game->glimpse();
    if (board.status != db::Status::playing || board.position != line.position()) continue;
    const db::GameRecord* record = game->record();
    if (record == nullptr || record->opponent != db::Opponent::person ||
        !are_played_alike(record->variant, line.variant()))
      continue;
    if (!record->initial_fen && board.ply <= shared_opening_plies) continue;
    return not_allowed("analysis.live_position"_key);
  }
  return std::nullopt;
}

}  // namespace crownhead::server
