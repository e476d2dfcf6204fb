#include "server/features/lobby/snapshot.hpp"

#include <algorithm>
#include <tuple>

#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;

constexpr std::size_t most_seeks = 50;
constexpr std::size_t most_games = 12;

void write_seeks(JsonWriter& out, const SeekBook& seeks) {
  out.key("seeks").begin_array();
  std::size_t listed = 0;
  for (auto entry = seeks.all().rbegin(); entry != seeks.all().rend() && listed < most_seeks; ++entry) {
    const OpenSeek& seek = entry->second;
    if (!seek.ready) continue;
    ++listed;
    write_seat(out.begin_object().field("seek", std::to_string(seek.number)).key("player"),
               {*seek.client->player, seek.rating});
    write_terms_fields(out, seek.terms);
    out.end_object();
  }
  out.end_array().field("seek_count", seeks.all().size());
}

bool is_on_show(const LiveGame& game) {
  const db::GameRecord* record = game.record();
  if (record == nullptr || record->is_private || game.glimpse().status != db::Status::playing) return false;
  const bool begun = record->opponent == db::Opponent::person ||
                     (record->opponent == db::Opponent::bot && game.glimpse().ply > record->opening_plies);
  return begun && !game.audience().players().empty();
}

/// People before the CPU; then the stronger and the more watched; then the older, so that the order holds
/// still.
auto appeal(const LiveGame& game) {
  constexpr int worth_of_a_spectator = 50;
  const db::GameRecord& record = *game.record();
  auto points = static_cast<std::int64_t>(game.audience().spectator_count()) * worth_of_a_spectator;
  for (const auto& seat : record.seats.values) points += seat && seat->rating ? seat->rating->value : 0;
  return std::tuple{record.opponent == db::Opponent::person, points, -record.created_at,
                    std::string_view{record.id}};
}

void write_game(JsonWriter& out, const LiveGame& game) {
  const db::GameRecord& record = *game.record();
  const LiveGame::Glimpse& glimpse = game.glimpse();
  out.begin_object().field("game", record.id).field("variant", rules_of(record.variant).id);
  write_players_field(out, record);
  protocol::write_time_control(out.key("time_control"), record.clock);
  out.field("rated", record.rated).field("fen", write_fen(record.variant, glimpse.position));
  out.field("last_move",
            glimpse.last_path ? std::optional{spell(record.variant, *glimpse.last_path)} : std::nullopt);
  out.field("ply", glimpse.ply).field("spectators", game.audience().spectator_count()).end_object();
}

}  // namespace

std::string lobby_snapshot(const SeekBook& seeks, const LiveGames& live, const Online& online) {
  JsonWriter out = protocol::begin_event("lobby");
  write_seeks(out, seeks);

  std::vector<const LiveGame*> games;
  for (const auto& [id, game] : live.all()) {
    if (is_on_show(*game)) games.push_back(game.get());
  }
  out.field("game_count", games.size());
  const std::size_t shown = std::min(games.size(), most_games);
  std::partial_sort(games.begin(), games.begin() + static_cast<std::ptrdiff_t>(shown), games.end(),
                    [](const LiveGame* a, const LiveGame* b) { return appeal(*a) > appeal(*b); });
  games.resize(shown);
  out.key("games").begin_array();
  for (const LiveGame* game : games) write_game(out, *game);
  out.end_array().field("featured", games.empty() ? std::nullopt : std::optional{games.front()->id()});
  return out.field("online", online.player_count()).end_object().take();
}

}  // namespace crownhead::server
