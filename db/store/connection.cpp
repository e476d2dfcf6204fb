#include "db/store/connection.hpp"

#include <system_error>

#include <sqlite3.h>

namespace crownhead::db {
namespace {

/// How long a statement waits for another program to release the file.
constexpr int busy_timeout_ms = 2000;

[[noreturn]] void fail(sqlite3* handle, int code) {
  const int kind = code & 0xff;
  std::string message = handle != nullptr ? sqlite3_errmsg(handle) : sqlite3_errstr(code);
  if (const int cause = sqlite3_system_errno(handle);
      cause != 0 && (kind == SQLITE_CANTOPEN || kind == SQLITE_IOERR)) {
    message += " (" + std::generic_category().message(cause) + ")";
  }
  const int extended = sqlite3_extended_errcode(handle);
  if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB || extended == SQLITE_IOERR_READ ||
      extended == SQLITE_IOERR_CORRUPTFS) {
    throw Damaged{message};
  }
  throw Error{message, kind != SQLITE_CONSTRAINT && kind != SQLITE_TOOBIG && kind != SQLITE_ERROR};
}

/// SQLite takes a null pointer for NULL, also where the text is only empty.
const char* data_of(std::string_view text) { return text.empty() ? "" : text.data(); }

}  // namespace

Statement::~Statement() { sqlite3_reset(statement_); }

void Statement::check(int code) const {
  if (code != SQLITE_OK) fail(sqlite3_db_handle(statement_), code);
}

void Statement::bind(std::string_view text) {
  check(sqlite3_bind_text64(statement_, ++bound_, data_of(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}
void Statement::bind(Blob blob) {
  check(sqlite3_bind_blob64(statement_, ++bound_, data_of(blob.bytes), blob.bytes.size(), SQLITE_TRANSIENT));
}
void Statement::bind(double number) { check(sqlite3_bind_double(statement_, ++bound_, number)); }
void Statement::bind(std::nullopt_t /*null*/) { check(sqlite3_bind_null(statement_, ++bound_)); }
void Statement::bind_integer(std::int64_t number) { check(sqlite3_bind_int64(statement_, ++bound_, number)); }

bool Statement::step() {
  read_ = 0;
  const int code = sqlite3_step(statement_);
  if (code != SQLITE_ROW && code != SQLITE_DONE) check(code);
  return code == SQLITE_ROW;
}

bool Statement::is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(statement_, column); }
double Statement::real(int column) const { return sqlite3_column_double(statement_, column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

Connection::Connection(const std::filesystem::path& file, Access access)
    : access_(access), handle_(nullptr, sqlite3_close_v2) {
  // SQLite's count of its own memory takes a lock for each allocation, and nothing here reads it.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* handle = nullptr;
  const int flags =
      access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  // An absolute path is always a file, where ":memory:" or "file:…" would mean something else to SQLite.
  const std::filesystem::path name = file.empty() ? ":memory:" : absolute(file);
  const int code = sqlite3_open_v2(name.c_str(), &handle, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  if (code != SQLITE_OK) fail(handle, code);
  sqlite3_busy_timeout(handle, busy_timeout_ms);
  if (access == Access::write && sqlite3_db_readonly(handle, "main") == 1)
    throw Error{"the file is read-only"};
}

sqlite3_stmt* Connection::prepared(std::string_view sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second.get();
  sqlite3_stmt* statement = nullptr;
  const int code = sqlite3_prepare_v3(handle_.get(), sql.data(), static_cast<int>(sql.size()),
                                      SQLITE_PREPARE_PERSISTENT, &statement, nullptr);
  if (code != SQLITE_OK) fail(handle_.get(), code);
  statements_.try_emplace(std::string{sql}, statement, sqlite3_finalize);
  return statement;
}

void Connection::run_script(const std::string& sql) {
  const int code = sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr);
  if (code != SQLITE_OK) fail(handle_.get(), code);
}

int Connection::changes() const { return sqlite3_changes(handle_.get()); }

void Connection::roll_back() noexcept {
  // After some faults SQLite has rolled back already, and then this one fails to no harm.
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace crownhead::db
