// A table's columns, said once.
//
// For a record, write `void each_column(Record& row, const auto& visit)` in the record's namespace, and let
// it call `visit(name, field)` for every column. The SQL that names the columns, the binding and the reading
// all follow from that. The pieces of SQL that these functions take must be fixed text.
#pragma once

#include <string>
#include <vector>

#include "db/store/connection.hpp"
#include "rules/terms.hpp"

namespace crownhead::db {

/// A field that is stored as a BLOB.
struct BlobField {
  std::string& bytes;
};

/// A game's terms, in `games`, `challenges` and `tournaments`.
struct TermsColumns {
  static TermsColumns of(const rules::Terms& terms);
  rules::Terms read() const;

  void each_column(const auto& visit) {
    visit("variant", terms.variant);
    visit("rated", terms.rated);
    visit("random_opening", terms.random_opening);
    visit("clock_days", days);
    visit("white_initial", allowance[rules::Side::white].initial);
    visit("white_increment", allowance[rules::Side::white].increment);
    visit("black_initial", allowance[rules::Side::black].initial);
    visit("black_increment", allowance[rules::Side::black].increment);
    visit("clock_delay", delay);
    visit("clock_periods", periods);
  }

  rules::Terms terms;
  std::optional<int> days;
  rules::BySide<rules::Allowance> allowance{};
  rules::Millis delay{};
  std::string periods;
};

/// A type that is made to be a row can have the list as a member.
void each_column(auto& row, const auto& visit) { row.each_column(visit); }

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
    Row row{};
    each_column(row, [&](const char* name, const auto& /*field*/) {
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
int run_with_row(Connection& connection, std::string_view sql, const Row& row, const More&... more) {
  Statement statement = connection.query(sql);
  // The list serves reading too, so it takes a row that it could change.
  each_column(const_cast<Row&>(row), [&]<class Field>(const char* /*name*/, const Field& field) {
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

/// `start` is like `INSERT INTO players`, and `end` is what follows the values.
template <class Row>
int insert_row(Connection& connection, const std::string& start, const Row& row,
               const std::string& end = "") {
  const auto& [names, marks] = columns_of<Row>();
  return run_with_row(connection, start + " (" + names + ") VALUES (" + marks + ") " + end, row);
}

/// Sets every column of the rows of `table` that `where` finds, which has `values` for its parameters.
template <class Row>
int update_row(Connection& connection, const std::string& table, const Row& row, const std::string& where,
               const auto&... values) {
  const auto& [names, marks] = columns_of<Row>();
  return run_with_row(connection, "UPDATE " + table + " SET (" + names + ") = (" + marks + ") WHERE " + where,
                      row, values...);
}

/// `from` is the rest of the query, such as `FROM players WHERE id = ?`.
template <class Row>
std::vector<Row> select_rows(Connection& connection, const std::string& from, const auto&... values) {
  std::vector<Row> rows;
  for (Statement found = connection.query("SELECT " + columns_of<Row>().names + ' ' + from, values...);
       found.step();) {
    each_column(rows.emplace_back(), [&]<class Field>(const char* /*name*/, Field&& field) {
      if constexpr (std::same_as<Field, BlobField>) {
        found.read(field.bytes);
      } else {
        found.read(field);
      }
    });
  }
  return rows;
}

template <class Row>
std::optional<Row> first_of(std::vector<Row> rows) {
  return rows.empty() ? std::nullopt : std::optional{std::move(rows.front())};
}

/// For a query that finds one row at most.
template <class Row>
std::optional<Row> select_row(Connection& connection, const std::string& from, const auto&... values) {
  return first_of(select_rows<Row>(connection, from, values...));
}

}  // namespace crownhead::db
