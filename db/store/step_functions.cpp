#include "db/store/step_functions.hpp"

#include <array>
#include <exception>

#include <sqlite3.h>

#include "db/annotation_codec.hpp"
#include "db/import_date.hpp"
#include "db/likeness.hpp"

namespace crownhead::db {
namespace {

std::string_view bytes_of_value(sqlite3_value* value) {
  const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
  return {bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

/// One damaged game must not stop an upgrade. `db check` names it.
std::vector<rules::pdn::Tag> tags_of_value(sqlite3_value* annotations) try {
  return decode_tags(bytes_of_value(annotations));
} catch (const Error&) {
  return {};
}

void sql_import_day(sqlite3_context* context, sqlite3_value** values) {
  sqlite3_result_int(context, date_of_import(tags_of_value(values[0])).day);
}

void sql_import_date_text(sqlite3_context* context, sqlite3_value** values) {
  const std::string text = date_of_import(tags_of_value(values[0])).text;
  if (!text.empty()) sqlite3_result_text64(context, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void sql_import_likeness(sqlite3_context* context, sqlite3_value** values) {
  const auto [moves, occasion, tags] = likeness_of(tags_of_value(values[1]), bytes_of_value(values[2]),
                                                   bytes_of_value(values[3]), sqlite3_value_int(values[4]));
  const std::string part = std::array{moves, occasion, tags}.at(sqlite3_value_int(values[0]));
  if (!part.empty()) sqlite3_result_blob64(context, part.data(), part.size(), SQLITE_TRANSIENT);
}

template <auto Function>
void define_function(Connection& connection, const char* name, int arguments) {
  const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    try {
      Function(context, values);
    } catch (const std::exception& error) {
      sqlite3_result_error(context, error.what(), -1);
    }
  };
  const int code = sqlite3_create_function(connection.handle(), name, arguments,
                                           SQLITE_UTF8 | SQLITE_DIRECTONLY, nullptr, call, nullptr, nullptr);
  if (code != SQLITE_OK) throw Error{sqlite3_errstr(code)};
}

}  // namespace

void add_step_functions(Connection& connection) {
  define_function<sql_import_day>(connection, "import_day", 1);
  define_function<sql_import_date_text>(connection, "import_date_text", 1);
  define_function<sql_import_likeness>(connection, "import_likeness", 5);
}

}  // namespace crownhead::db
