#include "db/held_imports.hpp"

#include <algorithm>

#include "db/games.hpp"
#include "db/likeness.hpp"

namespace crownhead::db {
namespace {

struct Holders {
  bool importer = false;
  bool others = false;
};

Holders holders_of(Connection& connection, std::string_view id, const Importer& importer) {
  Statement row = connection.query(
      "SELECT NOT private, EXISTS (SELECT 1 FROM uploads WHERE uploads.game = number AND player = ?1),"
      " EXISTS (SELECT 1 FROM uploads WHERE uploads.game = number AND player IS NOT ?1)"
      " FROM games JOIN imports ON imports.game = number WHERE id = ?2",
      importer.player, id);
  if (!row.step()) return {};
  bool is_public = false;
  Holders uploaders;
  row.read(is_public, uploaders.importer, uploaders.others);
  if (importer.is_operator) return {is_public, uploaders.others};
  return {uploaders.importer, uploaders.others || is_public};
}

}  // namespace

bool has_uploaded(Connection& connection, std::string_view player, std::string_view game) {
  return connection.any("SELECT 1 FROM games JOIN uploads ON game = number WHERE id = ? AND player = ?", game,
                        player);
}

std::vector<std::string> other_versions(Connection& connection, const Import& game, std::string_view id,
                                        const Importer& importer, bool only_older) {
  std::vector<std::string> ids;
  if (!importer.is_operator && !importer.player) return ids;
  // The limits bound the writer's work where very many games are alike.
  const auto alike = [&](const std::string& column, const std::string& key) {
    return connection.query(
        "SELECT id, tags FROM (SELECT number, id, tags FROM (SELECT game, tags FROM likenesses WHERE " +
            column +
            " = ?1 ORDER BY game DESC LIMIT 256) AS alike CROSS JOIN games ON number = alike.game"
            " WHERE id != ?2 AND NOT (?3 AND number > (SELECT number FROM games WHERE id = ?2))"
            " AND iif(?4, NOT private, EXISTS (SELECT 1 FROM uploads WHERE game = number AND player = ?5))"
            " LIMIT 32) ORDER BY number",
        Blob{key}, id, only_older, importer.is_operator, importer.player);
  };
  for (Statement row = alike("moves", game.likeness.moves); row.step();) {
    if (tags_agree(game.likeness.tags, row.get<std::string>(1))) ids.push_back(row.get<std::string>(0));
  }
  for (Statement row = alike("occasion", game.likeness.occasion); row.step();) {
    auto other = row.get<std::string>(0);
    if (std::find(ids.begin(), ids.end(), other) == ids.end()) ids.push_back(std::move(other));
  }
  return ids;
}

Removal remove_import(Connection& connection, std::string_view id, const Importer& importer) {
  const Holders holders = holders_of(connection, id, importer);
  if (!holders.importer) return Removal::not_theirs;
  if (!holders.others) {
    delete_game(connection, id);
    return Removal::deleted;
  }
  if (importer.is_operator) {
    connection.run("UPDATE games SET private = 1 WHERE id = ?", id);
  } else {
    connection.run("DELETE FROM uploads WHERE game = (SELECT number FROM games WHERE id = ?) AND player = ?",
                   id, importer.player);
  }
  return Removal::kept_for_others;
}

std::optional<std::string> replace_import(Connection& connection, const std::string& earlier,
                                          const std::string& id, const Importer& importer) {
  const Holders holders = holders_of(connection, id, importer);
  if (!holders.importer || earlier == id) return std::nullopt;
  const Removal removal = remove_import(connection, earlier, importer);
  if (removal == Removal::not_theirs) return std::nullopt;
  if (removal != Removal::deleted || holders.others) return id;
  connection.run("UPDATE games SET id = ? WHERE id = ?", earlier, id);
  return earlier;
}

}  // namespace crownhead::db
