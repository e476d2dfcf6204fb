#include "db/members.hpp"

#include <optional>

#include "db/account_name.hpp"
#include "db/players.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {
namespace {

struct MemberRow {
  void each_column(const auto& visit) {
    db::each_column(member.player, visit);
    visit("role", member.role);
    visit("full_name", member.details.full_name);
    visit("federation_number", member.details.federation_number);
    visit("outside_rating", member.details.rating);
    visit("show_full_name", member.show_full_name);
    visit("enrolled", member.enrolled);
  }

  Member member;
};

const std::string members_found =
    "FROM accounts CROSS JOIN players ON id = player"
    " WHERE (instr(search_key, ?1) OR ((?2 OR show_full_name) AND instr(full_name_key, ?1))) AND (?3 OR NOT "
    "banned)"
    " AND (?4 IS NULL OR player IN (SELECT player FROM group_members WHERE club_group = ?4)) AND (?5 IS NULL "
    "OR role = ?5)";

}  // namespace

std::optional<Member> load_member(Connection& connection, std::string_view id) {
  const auto row =
      select_row<MemberRow>(connection, "FROM accounts JOIN players ON id = player WHERE player = ?", id);
  return row ? std::optional{row->member} : std::nullopt;
}

void save_member(Connection& connection, const Member& member) {
  const auto& [full_name, federation_number, rating] = member.details;
  connection.run(
      "UPDATE accounts SET full_name = ?, full_name_key = ?, federation_number = ?, outside_rating = ?,"
      " show_full_name = ?, enrolled = ? WHERE player = ?",
      full_name, search_key(full_name.value_or("")), federation_number, rating, member.show_full_name,
      member.enrolled, member.player.id);
}

void set_role(Connection& connection, std::string_view id, Role role) {
  connection.run("UPDATE accounts SET role = ? WHERE player = ?", role, id);
}

int count_admins(Connection& connection) {
  return connection.first<int>("SELECT count(*) FROM accounts WHERE role != 0 AND role = ?", Role::admin)
      .value();
}

bool is_in_the_club(Connection& connection, std::string_view id) {
  return connection.any(
      "SELECT 1 FROM accounts WHERE player = ?1"
      " AND (enrolled OR role != 0 OR EXISTS (SELECT 1 FROM group_members WHERE player = ?1))",
      id);
}

std::vector<Member> find_members(Connection& connection, const MemberQuery& query, int most,
                                 std::int64_t skipped) {
  std::vector<Member> members;
  for (MemberRow& row : select_rows<MemberRow>(
           connection,
           members_found + " ORDER BY instr(search_key, ?1) != 1, search_key, player LIMIT ?6 OFFSET ?7",
           search_key(query.name), query.in_club, query.with_banned, query.group, query.role, most, skipped))
    members.push_back(std::move(row.member));
  return members;
}

int count_members(Connection& connection, const MemberQuery& query) {
  return connection
      .first<int>("SELECT count(*) " + members_found, search_key(query.name), query.in_club,
                  query.with_banned, query.group, query.role)
      .value();
}

}  // namespace crownhead::db
