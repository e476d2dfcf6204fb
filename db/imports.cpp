#include "db/imports.hpp"

#include "db/annotation_codec.hpp"
#include "db/game_pdn.hpp"
#include "db/games.hpp"
#include "db/guest_games.hpp"
#include "db/held_imports.hpp"
#include "db/import_date.hpp"
#include "db/store/digest.hpp"
#include "rules/fen.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/writer.hpp"

namespace crownhead::db {
namespace {

namespace pdn = rules::pdn;

std::string digest_of(const pdn::Record& game) { return digest(write_game(game)); }

/// A tag as listings show it. The game keeps the whole.
std::string label(const pdn::Record& game, std::string_view name) {
  constexpr std::size_t longest = 200;
  const std::string_view value = pdn::trimmed(pdn::cut(find_tag(game.tags, name).value_or(""), longest));
  return value == "?" || value == "-" ? "" : std::string{value};
}

std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional{text};
}

bool was_played_here(Connection& connection, const Import& game) {
  const auto played = game.played_as.empty() ? std::nullopt : load_game(connection, game.played_as);
  return played && played->opponent != Opponent::import && played->ply == game.ply &&
         digest_of(pdn_of_played(*played, replay(*played))) == game.digest;
}

void insert_import(Connection& connection, const Import& game, const std::string& id,
                   const Importer& importer) {
  GameRecord record{.id = id,
                    .created_at = importer.at,
                    .opponent = Opponent::import,
                    .is_private = !importer.is_operator,
                    .status = Status::over,
                    .result = game.result,
                    .ply = game.ply,
                    .turn = game.turn,
                    .moves = game.moves};
  record.variant = game.variant;
  if (!game.initial_fen.empty()) record.initial_fen = game.initial_fen;
  insert_game(connection, record);
  connection.run(
      "INSERT INTO imports (game, digest, day, date_text, white, black, event, annotations)"
      " VALUES ((SELECT number FROM games WHERE id = ?), ?, ?, ?, ?, ?, ?, ?)",
      id, Blob{game.digest}, game.day, unless_empty(game.date_text), unless_empty(game.white),
      unless_empty(game.black), unless_empty(game.event), Blob{game.annotations});
  connection.run("INSERT INTO likenesses SELECT number, ?, nullif(?, x''), ? FROM games WHERE id = ?",
                 Blob{game.likeness.moves}, Blob{game.likeness.occasion}, Blob{game.likeness.tags}, id);
}

bool add_uploader(Connection& connection, std::string_view id, std::string_view player) {
  return connection.run(
             "INSERT OR IGNORE INTO uploads (game, player) SELECT number, ? FROM games WHERE id = ?", player,
             id) > 0;
}

/// An upload without an uploader came without a token. Whoever sent it has its link, which must outlive what
/// the next one to import it does. The empty id stands for them.
void note_nameless_uploader(Connection& connection, std::string_view id) {
  if (!connection.any("SELECT 1 FROM games JOIN uploads ON game = number WHERE id = ?", id))
    add_uploader(connection, id, "");
}

/// Gives whether the game is new to this uploader.
bool upload_again(Connection& connection, std::string_view id, const Importer& importer) {
  renew_guest_game(connection, id, importer.at);
  const bool hidden = connection.first<bool>("SELECT private FROM games WHERE id = ?", id).value_or(false);
  if (hidden) note_nameless_uploader(connection, id);
  return add_uploader(connection, id, importer.player.value_or("")) && hidden;
}

}  // namespace

Import prepare_import(const pdn::Record& game) {
  const ImportDate date = date_of_import(game.tags);
  Import import{.digest = digest_of(game),
                .variant = game.variant,
                .result = game.result,
                .ply = static_cast<int>(game.moves.size()),
                .turn = game.moves.size() % 2 == 0 ? game.start.turn : other(game.start.turn),
                .day = date.day,
                .date_text = date.text,
                .white = label(game, "White"),
                .black = label(game, "Black"),
                .event = label(game, "Event"),
                .played_as = label(game, "GameId"),
                .annotations = encode_annotations(game)};
  if (!game.start.repeats(start_position(game.variant)))
    import.initial_fen = write_setup(game.variant, game.start);
  for (const rules::Path& path : game.moves) append_route(import.moves, game.variant, path.route);
  import.likeness = likeness_of(game.tags, import.initial_fen, import.moves, import.ply);
  return import;
}

Imported store_import(Connection& connection, const Import& game, const std::string& new_id,
                      const Importer& importer) {
  if (was_played_here(connection, game)) {
    if (importer.is_operator) spare_guest_game(connection, game.played_as);
    return {game.played_as, true};
  }
  const auto known = connection.first<std::string>(
      "SELECT id FROM imports JOIN games ON number = game WHERE digest = ?", Blob{game.digest});
  Imported stored{known.value_or(new_id), known.has_value(), true};
  if (!known) {
    insert_import(connection, game, new_id, importer);
    if (importer.player) add_uploader(connection, new_id, *importer.player);
  } else if (importer.is_operator) {
    stored.is_new = connection.run("UPDATE games SET private = 0 WHERE id = ? AND private", *known) > 0;
    if (stored.is_new) note_nameless_uploader(connection, *known);
  } else {
    stored.is_new = upload_again(connection, *known, importer);
  }
  stored.versions = other_versions(connection, game, stored.id, importer, !stored.is_new);
  return stored;
}

void load_import_seats(Connection& connection, GameRecord& game) {
  Statement row = connection.query(
      "SELECT imports.white, imports.black FROM imports JOIN games ON game = number WHERE id = ?", game.id);
  if (!row.step()) return;
  for (const rules::Side side : rules::both_sides) {
    const auto name = row.get<std::optional<std::string>>(static_cast<int>(side));
    game.seats[side] = Seat{.player = {.name = name.value_or("?"), .kind = PlayerKind::import}};
  }
}

}  // namespace crownhead::db
