// Rows of cells, by libcsv. Any thread may call these.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::server {

using Cells = std::vector<std::string>;

/// Gives `take` each row of a text whose lines end in `\n`, empty ones too, for as long as it returns true.
void read_csv(std::string_view text, char delimiter, const std::function<bool(Cells)>& take);
/// One line with commas. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
std::string write_csv_row(const Cells& cells);
/// Takes that apostrophe away again.
std::string_view unguarded(std::string_view cell);

}  // namespace crownhead::server
