#include "db/acts.hpp"

#include "db/store/columns.hpp"

namespace crownhead::db {

void add_act(Connection& connection, const Act& act) { insert_row(connection, "INSERT INTO acts", act); }

std::vector<Act> list_acts(Connection& connection, const std::optional<std::string>& player,
                           std::optional<std::int64_t> before, int most) {
  const std::string whose = player ? "(player = ?1 OR actor = ?1)" : "?1 IS NULL";
  return select_rows<Act>(connection,
                          "FROM acts WHERE " + whose + " AND number < ?2 ORDER BY number DESC LIMIT ?3",
                          player, before.value_or(INT64_MAX), most);
}

std::vector<Act> sanctions_on(Connection& connection, std::string_view player, int most) {
  return select_rows<Act>(connection,
                          "FROM acts WHERE player = ? AND action IN"
                          " ('warn', 'mute', 'unmute', 'ban', 'unban', 'rename', 'refund', 'engine_match') "
                          "ORDER BY number DESC LIMIT ?",
                          player, most);
}

}  // namespace crownhead::db
