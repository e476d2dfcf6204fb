#include "db/game_pdn.hpp"

#include <fmt/core.h>

#include "db/annotation_codec.hpp"
#include "db/tournament_rounds.hpp"
#include "db/tournaments.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::db {
namespace {

namespace pdn = rules::pdn;
using rules::Side;

std::string title(Side side) { return side == Side::white ? "White" : "Black"; }

pdn::Record moves_of(const GameRecord& game, const Score& score) {
  pdn::Record record{.variant = game.variant, .start = score.game.position_at(0)};
  for (int ply = 0; ply < score.game.ply(); ++ply) record.moves.push_back(score.game.path_at(ply));
  if (game.result != rules::Result::aborted) record.result = game.result;
  return record;
}

/// In the words of the PGN standard, to which PDN refers.
std::string termination_of(const GameRecord& game) {
  using enum rules::Reason;
  if (!game.reason) return "unterminated";
  if (game.reason == timeout) return "time forfeit";
  return game.reason == abandoned || game.reason == aborted ? "abandoned" : "normal";
}

std::string time_of_day(std::int64_t unix_seconds) {
  return fmt::format("{:02}:{:02}:{:02}", unix_seconds / 3600 % 24, unix_seconds / 60 % 60,
                     unix_seconds % 60);
}

void name_tournament(Connection& connection, const GameRecord& game, pdn::Record& record) {
  const auto tournament = load_tournament(connection, game.origin.id);
  const auto place = board_game_of(connection, game.id);
  if (tournament && place) set_event_tags(record, *tournament, *place);
}

}  // namespace

void set_event_tags(pdn::Record& record, const Tournament& tournament, const BoardGame& game) {
  const bool is_match = tournament.plan.format.has_matches();
  const std::string board =
      is_match ? fmt::format("{}.{}", game.board, game.nth) : std::to_string(game.board);
  for (pdn::Tag& tag : record.tags) {
    if (tag.name == "Event") tag.value = tournament.plan.name;
    if (tag.name == "Round") tag.value = std::to_string(game.round);
  }
  record.tags.push_back({"Board", board});
}

pdn::Record pdn_of_played(const GameRecord& game, const Score& score) {
  pdn::Record record = moves_of(game, score);
  const auto name_of = [&](Side side) { return game.seats[side] ? game.seats[side]->player.name : "?"; };
  const std::chrono::sys_seconds created{std::chrono::seconds{game.created_at}};
  std::vector<pdn::Tag>& tags = record.tags;
  tags = {{"Event", fmt::format("{} {} game", game.rated ? "Rated" : "Casual", rules_of(game.variant).name)},
          {"Site", "Crownhead"},
          {"Date", pdn::write_date(std::chrono::floor<std::chrono::days>(created))},
          {"Round", "?"},
          {"White", name_of(Side::white)},
          {"Black", name_of(Side::black)},
          {"Result", std::string{pdn::write_result(game.variant, record.result)}},
          {"GameId", game.id},
          {"UTCTime", time_of_day(game.created_at)}};
  for (const Side side : rules::both_sides) {
    const auto& seat = game.seats[side];
    if (seat && seat->rating) tags.push_back({title(side) + "Rating", std::to_string(seat->rating->value)});
    if (seat && seat->player.kind == PlayerKind::bot) tags.push_back({title(side) + "Type", "program"});
  }
  if (game.clock && game.clock->allowance[Side::white] == game.clock->allowance[Side::black]) {
    tags.push_back({"TimeControl", pdn::write_time_control(*game.clock, Side::white)});
  } else if (game.clock) {
    for (const Side side : rules::both_sides) {
      tags.push_back({"TimeControl" + title(side), pdn::write_time_control(*game.clock, side)});
    }
  }
  tags.push_back({"Termination", termination_of(game)});
  if (game.initial_fen) tags.push_back({"SetUp", "1"});

  int ply = 0;
  for (const rules::Millis left : score.clocks) {
    ++ply;
    // PDN 3.0 has two digits for the hours. The TimeControl tag still gives the days for a move.
    if (left < std::chrono::hours{100})
      record.notes.push_back({ply, pdn::Note::Kind::comment, pdn::clock_comment(left)});
  }
  return record;
}

pdn::Record load_pdn(Connection& connection, const GameRecord& game, const Score& score) {
  if (game.opponent != Opponent::import) {
    pdn::Record played = pdn_of_played(game, score);
    if (game.origin.kind == tournament_origin) name_tournament(connection, game, played);
    return played;
  }
  pdn::Record record = moves_of(game, score);
  const auto annotations = connection.first<std::string>(
      "SELECT annotations FROM imports JOIN games ON game = number WHERE id = ?", game.id);
  decode_annotations(annotations.value_or(""), record);
  return record;
}

}  // namespace crownhead::db
