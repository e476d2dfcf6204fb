// Groups of accounts, such as a class or a team. The writing functions belong inside a transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

struct Group {
  std::string id;
  std::string name;
  /// With which an account can join.
  std::optional<std::string> code;
};

void each_column(Group& group, const auto& visit) {
  visit("id", group.id);
  visit("name", group.name);
  visit("code", group.code);
}

std::optional<Group> load_group(Connection& connection, std::string_view id);
/// In any case.
std::optional<Group> group_named(Connection& connection, std::string_view name);
std::optional<Group> group_with_code(Connection& connection, std::string_view code);
/// These two are in the order of their names.
std::vector<Group> all_groups(Connection& connection);
std::vector<Group> groups_of(Connection& connection, std::string_view player);
int count_groups(Connection& connection);
/// A new one, or a change. Its name and its code must be free.
void save_group(Connection& connection, const Group& group);
void delete_group(Connection& connection, std::string_view id);

enum class Place : std::uint8_t { member, leader };

std::optional<Place> place_in(Connection& connection, std::string_view group, std::string_view player);
/// Nothing takes the player out.
void set_place(Connection& connection, std::string_view group, std::string_view player,
               std::optional<Place> place);
bool leads_any_group(Connection& connection, std::string_view player);
/// The ids, leaders first and then by name.
std::vector<std::string> members_of(Connection& connection, std::string_view group);
int size_of_group(Connection& connection, std::string_view group);

}  // namespace crownhead::db
