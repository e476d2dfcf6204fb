// Storing games that came from a file. They sit in nobody's seat, so no player's record or rating sees them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "db/likeness.hpp"
#include "db/records.hpp"
#include "db/store/connection.hpp"
#include "rules/pdn/record.hpp"

namespace crownhead::db {

/// A legal game in its stored form, so that the writer has only to insert it.
struct Import {
  /// Equal for two games if, and only if, they are written as the same PDN.
  std::string digest;
  rules::Variant variant{};
  std::optional<rules::Result> result;
  int ply = 0;
  rules::Side turn{};
  /// This and `date_text` are those of `ImportDate`.
  int day = 0;
  // These are empty where the game has none.
  std::string date_text;
  std::string initial_fen;
  std::string white;
  std::string black;
  std::string event;
  /// The GameId tag, which an export from this server has.
  std::string played_as;
  std::string moves;
  std::string annotations;
  Likeness likeness;

  /// Calls `action` with each field in turn.
  template <class Self, class Action>
  static void each_field(Self& game, const Action& action) {
    [&](auto&... fields) { (action(fields), ...); }(
        game.digest, game.variant, game.result, game.ply, game.turn, game.day, game.initial_fen, game.white,
        game.black, game.event, game.played_as, game.moves, game.annotations, game.date_text,
        game.likeness.moves, game.likeness.occasion, game.likeness.tags);
  }
};

/// Any thread may call this.
Import prepare_import(const rules::pdn::Record& game);

struct Importer {
  /// The operator's games are listed to everyone. An upload is listed only to its uploader, if it has one.
  bool is_operator = false;
  std::optional<std::string> player;
  /// Seconds since 1970.
  std::int64_t at = 0;
};

struct Imported {
  std::string id;
  bool duplicate = false;
  /// Whether the importer did not have it before. So is a duplicate that only others had uploaded.
  bool is_new = false;
  /// As `other_versions` gives them.
  std::vector<std::string> versions;
};

/// Stores the game as `new_id`, unless it is stored already, as an import or as the game that was played
/// here. It belongs inside a transaction.
Imported store_import(Connection& connection, const Import& game, const std::string& new_id,
                      const Importer& importer);

/// Fills the seats of an import with its players' names.
void load_import_seats(Connection& connection, GameRecord& game);

}  // namespace crownhead::db
