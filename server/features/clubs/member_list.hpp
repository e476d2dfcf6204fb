// A list of members as a spreadsheet saves it. Any thread may call these.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/members.hpp"
#include "server/runtime/answer.hpp"

namespace crownhead::server {

inline constexpr int longest_full_name = 100;
inline constexpr int longest_federation_number = 30;
inline constexpr int longest_group_name = 60;
inline constexpr int highest_outside_rating = 4000;
/// They part the groups in one cell, so no group's name has one.
inline constexpr std::string_view group_separators = ";|";

struct MemberRow {
  enum class Status { added, updated, unchanged };

  /// As a spreadsheet counts, from 1.
  int number = 0;
  std::string name;
  /// What the row does not say is absent.
  db::MemberDetails details;
  std::vector<std::string> groups;
  std::optional<Refusal> error;
  Status status = Status::unchanged;
  std::optional<std::string> password;
  /// The id of the account that it names or has made, if any.
  std::string account;
};

struct MemberList {
  std::vector<MemberRow> rows;
  /// The columns that were read, and the headings of the others.
  std::vector<std::string> columns;
  std::vector<std::string> ignored;
  std::optional<std::string> guessed_encoding;
};

/// An empty `encoding` is guessed. A bad row has an `error`, and only a fault of the whole file is refused.
Answer<MemberList> read_member_list(std::string_view file, const std::string& encoding, int most_rows);

/// UTF-8 with commas, which `read_member_list` reads back. No cell is a formula.
std::string write_member_list(const std::vector<MemberRow>& rows);

}  // namespace crownhead::server
