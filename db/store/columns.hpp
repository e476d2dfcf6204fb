// A table's columns, said once.
//
// A row type has `each_column(visit)`, which calls `visit(name, field)` for every column. The SQL that names
// the columns, the binding and the reading all follow from that.
#pragma once

#include <string>
#include <vector>

#include "db/store/connection.hpp"
#include "rules/time_control.hpp"

namespace crownhead::db {

/// A field that is stored as a BLOB.
struct BlobField {
  std::string& bytes;
};

/// A time control as five columns.
struct ClockColumns {
  static ClockColumns of(const std::optional<rules::TimeControl>& clock) {
    return clock ? ClockColumns{clock->days, clock->allowance} : ClockColumns{};
  }
  std::optional<rules::TimeControl> clock() const {
    return days ? std::optional{rules::TimeControl{allowance, *days}} : std::nullopt;
  }

  void each_column(const auto& visit) {
    visit("clock_days", days);
    visit("white_initial", allowance[rules::Side::white].initial);
    visit("white_increment", allowance[rules::Side::white].increment);
    visit("black_initial", allowance[rules::Side::black].initial);
    visit("black_increment", allowance[rules::Side::black].increment);
  }

  std::optional<int> days;
  rules::BySide<rules::Allowance> allowance{};
};

struct ColumnLists {
  /// `a, b, c`
  std::string names;
  /// `?, ?, ?`
  std::string marks;
};

template <class Row>
const ColumnLists& columns_of() {
  static const ColumnLists lists = [] {
    ColumnLists made;
    Row{}.each_column([&](const char* name, const auto& /*field*/) {
      const char* comma = made.names.empty() ? "" : ", ";
      made.names.append(comma).append(name);
      made.marks.append(comma).append("?");
    });
    return made;
  }();
  return lists;
}

/// Runs `sql`, whose parameters are the row's columns and then `more`. Gives the number of rows changed.
template <class Row, class... More>
int run_with_row(Connection& connection, std::string_view sql, Row& row, const More&... more) {
  Statement statement = connection.query(sql);
  row.each_column([&]<class Field>(const char* /*name*/, const Field& field) {
    if constexpr (std::same_as<Field, BlobField>) {
      statement.bind(Blob{field.bytes});
    } else {
      statement.bind(field);
    }
  });
  (statement.bind(more), ...);
  statement.step();
  return connection.changes();
}

/// Reads the current row of a statement that selects the row's columns.
template <class Row>
Row read_row(const Statement& statement) {
  Row row{};
  int column = 0;
  row.each_column([&]<class Field>(const char* /*name*/, Field&& field) {
    using Value = std::remove_cvref_t<Field>;
    if constexpr (std::same_as<Value, BlobField>) {
      field.bytes = statement.get<std::string>(column++);
    } else {
      field = statement.get<Value>(column++);
    }
  });
  return row;
}

/// The first column of every row.
inline std::vector<std::string> ids_from(Statement row) {
  std::vector<std::string> ids;
  while (row.step()) ids.push_back(row.get<std::string>(0));
  return ids;
}

}  // namespace crownhead::db
