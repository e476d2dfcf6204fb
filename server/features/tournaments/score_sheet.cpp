#include "server/features/tournaments/score_sheet.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include "rules/notation.hpp"
#include "rules/pdn/reader.hpp"
#include "server/features/tournaments/scoring.hpp"
#include "server/features/tournaments/view.hpp"
#include "server/live/line.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

Answer<rules::Game> read_score_sheet(std::string_view pdn, const db::Plan& plan, const db::BoardGame& game,
                                     const Limits& limits) {
  const rules::Variant variant = plan.terms.variant;
  const std::string fen = plan.format.fen.value_or("");
  const std::string text = fen.empty() || boost::icontains(pdn, "[FEN")
                               ? std::string{pdn}
                               : fmt::format("[FEN \"{}\"]\n{}", fen, pdn);
  rules::pdn::Reader reader{rules::pdn::source_of(text), {.variant = variant, .encoding_name = "UTF-8"}};
  const auto entry = reader.next();
  if (entry && entry->error)
    return bad_request("tournament.bad_moves"_key, {{"cause", entry->error->message}});
  if (!entry || entry->record.moves.empty() || reader.next()) return bad_request("tournament.one_game"_key);
  const rules::pdn::Record& record = entry->record;
  if (std::ssize(record.moves) > most_ordinary_plies)
    return bad_request("tournament.long_game"_key, {{"limit", most_ordinary_plies / 2}});
  const auto start = play_line(variant, fen, {}, limits);
  if (!start || record.variant != variant || record.start != start->position())
    return bad_request("tournament.other_start"_key);
  std::vector<std::string> moves;
  moves.reserve(record.moves.size());
  for (const rules::Path& path : record.moves) moves.push_back(spell(variant, path));
  auto played = play_line(variant, fen, moves, limits);
  if (!played || !game.result || game.forfeit) return played;
  const rules::Result result = stored_result({game.result});
  if (record.result.value_or(result) != result || (played->outcome() && played->outcome()->result != result))
    return conflict("tournament.other_result"_key);
  return played;
}

}  // namespace crownhead::server
