// An account's role and details in the club. The writing functions belong inside a transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

struct MemberDetails {
  std::optional<std::string> full_name;
  std::optional<std::string> federation_number;
  std::optional<int> rating;

  bool operator==(const MemberDetails&) const = default;
};

struct Member {
  Player player;
  Role role = Role::member;
  MemberDetails details;
  bool show_full_name = false;
  /// An admin made the account, or keeps its details.
  bool enrolled = false;
};

std::optional<Member> load_member(Connection& connection, std::string_view id);
/// Stores all but the player and the role.
void save_member(Connection& connection, const Member& member);
void set_role(Connection& connection, std::string_view id, Role role);
int count_admins(Connection& connection);
/// Whether an admin has vouched for the account: it is enrolled, has a role or is in a group.
bool is_in_the_club(Connection& connection, std::string_view id);

struct MemberQuery {
  /// Part of the name, whatever its case and accents; or of the full name, if that is shown to all or
  /// `in_club`.
  std::string name;
  bool in_club = true;
  bool with_banned = true;
  std::optional<std::string> group;
  std::optional<Role> role;
};

/// Names that begin with the query's come first, and then the rest in order. It reads every account.
std::vector<Member> find_members(Connection& connection, const MemberQuery& query, int most,
                                 std::int64_t skipped = 0);
int count_members(Connection& connection, const MemberQuery& query);

}  // namespace crownhead::db
