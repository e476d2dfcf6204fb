#include "db/groups.hpp"

#include "db/account_name.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {

std::optional<Group> load_group(Connection& connection, std::string_view id) {
  return select_row<Group>(connection, "FROM club_groups WHERE id = ?", id);
}

std::optional<Group> group_named(Connection& connection, std::string_view name) {
  return select_row<Group>(connection, "FROM club_groups WHERE name_key = ?", name_key(name));
}

std::optional<Group> group_with_code(Connection& connection, std::string_view code) {
  return select_row<Group>(connection, "FROM club_groups WHERE code = ?", code);
}

std::vector<Group> all_groups(Connection& connection) {
  return select_rows<Group>(connection, "FROM club_groups ORDER BY name_key");
}

std::vector<Group> groups_of(Connection& connection, std::string_view player) {
  return select_rows<Group>(
      connection, "FROM group_members JOIN club_groups ON id = club_group WHERE player = ? ORDER BY name_key",
      player);
}

int count_groups(Connection& connection) {
  return connection.first<int>("SELECT count(*) FROM club_groups").value();
}

void save_group(Connection& connection, const Group& group) {
  connection.run(
      "INSERT INTO club_groups (id, name, name_key, code) VALUES (?1, ?2, ?3, ?4)"
      " ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3, code = ?4",
      group.id, group.name, name_key(group.name), group.code);
}

void delete_group(Connection& connection, std::string_view id) {
  connection.run("DELETE FROM club_groups WHERE id = ?", id);
}

std::optional<Place> place_in(Connection& connection, std::string_view group, std::string_view player) {
  return connection.first<Place>("SELECT leader FROM group_members WHERE club_group = ? AND player = ?",
                                 group, player);
}

void set_place(Connection& connection, std::string_view group, std::string_view player,
               std::optional<Place> place) {
  if (place) {
    connection.run("REPLACE INTO group_members (club_group, player, leader) VALUES (?, ?, ?)", group, player,
                   place);
  } else {
    connection.run("DELETE FROM group_members WHERE club_group = ? AND player = ?", group, player);
  }
}

bool leads_any_group(Connection& connection, std::string_view player) {
  return connection.any("SELECT 1 FROM group_members WHERE player = ? AND leader", player);
}

std::vector<std::string> members_of(Connection& connection, std::string_view group) {
  return connection.all(
      "SELECT player FROM group_members JOIN accounts USING (player) WHERE club_group = ? ORDER BY leader "
      "DESC, search_key",
      group);
}

int size_of_group(Connection& connection, std::string_view group) {
  return connection.first<int>("SELECT count(*) FROM group_members WHERE club_group = ?", group).value();
}

}  // namespace crownhead::db
