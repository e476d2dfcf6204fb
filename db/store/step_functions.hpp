// What the steps of the schema need to know of stored games, and cannot work out in SQL.
#pragma once

#include "db/store/connection.hpp"

namespace crownhead::db {

/// Defines `import_day(annotations)`, `import_date_text(annotations)` and
/// `import_likeness(part, annotations, initial_fen, moves, ply)`, whose parts count the fields of `Likeness`.
void add_step_functions(Connection& connection);

}  // namespace crownhead::db
