#include "server/features/clubs/csv.hpp"

#include <memory>

#include <csv.h>

namespace crownhead::server {
namespace {

/// Past this, a row is no list of people, and its other cells are left out.
constexpr std::size_t most_cells = 1000;

bool needs_guard(std::string_view cell) {
  const std::size_t first = cell.find_first_not_of('\'');
  return first != std::string_view::npos &&
         std::string_view{"=+-@\t\r"}.find(cell[first]) != std::string_view::npos;
}

}  // namespace

void read_csv(std::string_view text, char delimiter, const std::function<bool(Cells)>& take) {
  struct Reading {
    const std::function<bool(Cells)>& take;
    Cells cells;
    bool wanted = true;
  } reading{take, {}};
  const auto on_cell = [](void* bytes, std::size_t size, void* state) {
    Cells& cells = static_cast<Reading*>(state)->cells;
    if (cells.size() < most_cells)
      cells.emplace_back(std::string_view{static_cast<const char*>(bytes), size});
  };
  const auto on_row = [](int /*ending*/, void* state) {
    auto& self = *static_cast<Reading*>(state);
    self.wanted = self.wanted && self.take(std::move(self.cells));
    self.cells.clear();
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owned{&parser, csv_free};
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  // Its buffer for a cell grows by this much at a time.
  constexpr std::size_t block = std::size_t{64} << 10;
  csv_set_blk_size(&parser, block);
  for (std::size_t at = 0; at < text.size() && reading.wanted; at += block) {
    const std::string_view part = text.substr(at, block);
    if (csv_parse(&parser, part.data(), part.size(), on_cell, on_row, &reading) != part.size())
      throw std::bad_alloc{};
  }
  csv_fini(&parser, on_cell, on_row, &reading);
}

std::string write_csv_row(const Cells& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    const std::string text = needs_guard(cell) ? "'" + cell : cell;
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    // Where a semicolon parts the cells, one inside a cell would start another, which could be a formula.
    line += (&cell == cells.data() ? "" : ",") +
            (text.find_first_of(",;\"") == std::string::npos ? text : quoted);
  }
  return line + "\r\n";
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace crownhead::server
