// One SQLite connection and its statements. Use each on one thread at a time.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace crownhead::db {

/// The database cannot do what was asked: the disk is full, the file is locked or damaged, and so on.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, bool of_the_file = true)
      : std::runtime_error(message), of_the_file_(of_the_file) {}

  /// False if only this statement is at fault, as with a broken constraint.
  bool of_the_file() const { return of_the_file_; }

 private:
  bool of_the_file_;
};

/// Part of the file makes no sense, or cannot be read.
class Damaged : public Error {
 public:
  using Error::Error;
};

/// Bytes to bind as a BLOB rather than as TEXT.
struct Blob {
  std::string_view bytes;
};

/// A prepared statement on loan from its connection, which is reset when this goes. Everything throws
/// `Error`.
class Statement {
 public:
  explicit Statement(sqlite3_stmt* statement) : statement_(statement) {}
  Statement(Statement&& from) noexcept
      : statement_(std::exchange(from.statement_, nullptr)), bound_(from.bound_) {}
  ~Statement();

  /// Binds the next parameter. Text is copied.
  void bind(std::string_view text);
  void bind(Blob blob);
  void bind(double number);
  void bind(std::nullopt_t);
  void bind(std::chrono::milliseconds time) { bind_integer(time.count()); }
  template <class Value>
    requires std::integral<Value> || std::is_enum_v<Value>
  void bind(Value value) {
    bind_integer(static_cast<std::int64_t>(value));
  }
  template <class Value>
  void bind(const std::optional<Value>& maybe) {
    maybe ? bind(*maybe) : bind(std::nullopt);
  }

  /// Moves to the next row; false when there is none.
  bool step();

  /// A column of the current row, counted from 0: text or bytes, a number, an enum, a time, or an optional
  /// one.
  template <class Value>
  Value get(int column) const {
    if constexpr (std::same_as<Value, std::string>) {
      return text(column);
    } else if constexpr (std::same_as<Value, double>) {
      return real(column);
    } else if constexpr (requires(Value maybe) { maybe.has_value(); }) {
      return is_null(column) ? Value{} : Value{get<typename Value::value_type>(column)};
    } else {
      return static_cast<Value>(integer(column));
    }
  }

  /// Reads the next columns of the current row, in order.
  template <class... Values>
  void read(Values&... values) {
    ((values = get<Values>(read_++)), ...);
  }

 private:
  void bind_integer(std::int64_t number);
  void check(int code) const;
  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  double real(int column) const;
  std::string text(int column) const;

  sqlite3_stmt* statement_;
  int bound_ = 0;
  int read_ = 0;
};

class Connection {
 public:
  enum class Access { read, write };

  /// Writing creates the file if there is none. An empty path gives a new database in memory.
  Connection(const std::filesystem::path& file, Access access);

  /// The statement for `sql`, prepared once and kept, with `values` bound to its parameters. Build `sql` from
  /// fixed text only. Two queries with the same text cannot be open at once.
  template <class... Values>
  Statement query(std::string_view sql, const Values&... values) {
    Statement statement{prepared(sql)};
    (statement.bind(values), ...);
    return statement;
  }

  /// Runs one statement, and gives the number of rows that it changed.
  template <class... Values>
  int run(std::string_view sql, const Values&... values) {
    query(sql, values...).step();
    return changes();
  }

  /// The first column of the first row, if there is a row.
  template <class Result, class... Values>
  std::optional<Result> first(std::string_view sql, const Values&... values) {
    Statement row = query(sql, values...);
    return row.step() ? row.get<std::optional<Result>>(0) : std::nullopt;
  }

  /// The first column of every row.
  template <class Result = std::string, class... Values>
  std::vector<Result> all(std::string_view sql, const Values&... values) {
    std::vector<Result> column;
    for (Statement row = query(sql, values...); row.step();) column.push_back(row.get<Result>(0));
    return column;
  }

  /// Whether there is any row.
  bool any(std::string_view sql, const auto&... values) { return query(sql, values...).step(); }

  /// The number of rows that the last statement changed.
  int changes() const;

  /// Runs any number of statements that have no parameters.
  void run_script(const std::string& sql);

  /// Runs `work` in a transaction, which is rolled back if it throws.
  template <class Work>
  void transact(const Work& work) {
    run(access_ == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

  /// For the few of SQLite's functions that have no wrapper here.
  sqlite3* handle() const { return handle_.get(); }

 private:
  sqlite3_stmt* prepared(std::string_view sql);
  void roll_back() noexcept;

  Access access_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>> statements_;
};

}  // namespace crownhead::db
