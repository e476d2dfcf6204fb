#include "engine/tables/builder.hpp"

#include <algorithm>

#include "engine/replace_file.hpp"
#include "engine/tables/table_file.hpp"

namespace crownhead::engine::tables {
namespace {

namespace fs = std::filesystem;

/// The materials that are solved together.
std::vector<Material> pair_of(const Material& material) {
  if (material.swapped() == material) return {material};
  return {material, material.swapped()};
}

/// The tables that must be in memory to solve `material`: those with fewer pieces, and those after a
/// crowning.
std::vector<Material> sources_of(rules::Variant variant, const Material& material) {
  std::vector<Material> sources = materials_up_to(variant, material.pieces());
  std::erase_if(sources, [&](const Material& source) {
    return source.pieces() == material.pieces() && source != material.after_crowning() &&
           source != material.swapped().after_crowning();
  });
  return sources;
}

std::uint64_t places_of(rules::Variant variant, const std::vector<Material>& materials) {
  std::uint64_t places = 0;
  for (const Material& material : materials) places += Index{variant, material}.size();
  return places;
}

bool has_file(const Order& order, const Material& material) {
  std::error_code unreadable;
  return fs::exists(file_of(order.folder, order.variant, material), unreadable);
}

std::optional<Solved> read_table(const Order& order, const Material& material) {
  const auto file = TableFile::open(order.folder, order.variant, material);
  return file ? file->read_all() : std::nullopt;
}

/// Leaves in `known` just what `material` needs.
std::optional<std::string> load_sources(const Order& order, const Material& material, Known& known) {
  const std::vector<Material> sources = sources_of(order.variant, material);
  for (auto& table : known) {
    if (table && std::ranges::count(sources, table->material) == 0) table.reset();
  }
  for (const Material& source : sources) {
    if (known[source.slot()]) continue;
    auto table = read_table(order, source);
    if (!table)
      return file_of(order.folder, order.variant, source).string() +
             " was damaged during the build. Run it again.";
    known[source.slot()] = std::make_unique<Solved>(std::move(*table));
  }
  return std::nullopt;
}

}  // namespace

Needs needs_of(const Order& order) {
  Needs needs;
  for (const Material& material : materials_up_to(order.variant, order.pieces)) {
    if (has_file(order, material)) continue;
    ++needs.tables;
    needs.disk_bytes += places_of(order.variant, {material}) / 2;
    needs.memory_bytes = std::max(
        needs.memory_bytes, solving_bytes * places_of(order.variant, pair_of(material)) +
                                sizeof(Code) * places_of(order.variant, sources_of(order.variant, material)));
  }
  // A tenth for a table while it is packed, and some for the program itself.
  if (needs.tables > 0) needs.memory_bytes += needs.memory_bytes / 10 + 32'000'000;
  return needs;
}

std::optional<std::string> build(const Order& order, const std::function<void(const Progress&)>& report) {
  std::error_code error;
  fs::create_directories(order.folder, error);
  if (error) return "Cannot make the folder " + order.folder.string() + ": " + error.message() + ".";

  const std::vector<Material> materials = materials_up_to(order.variant, order.pieces);
  const auto total = static_cast<double>(places_of(order.variant, materials));
  std::uint64_t done = 0;
  Known known(Material::slots);
  for (const Material& first : materials) {
    if (first.swapped() < first) continue;
    std::vector<Solved> solved;
    for (const Material& material : pair_of(first)) {
      const fs::path file = file_of(order.folder, order.variant, material);
      auto deed = Progress::Deed::kept;
      if (!read_table(order, material)) {
        deed = has_file(order, material) ? Progress::Deed::remade : Progress::Deed::made;
        if (solved.empty()) {
          if (auto fault = load_sources(order, first, known)) return fault;
          solved = solve(order.variant, first, known, order.threads);
        }
        const Solved& table = material == first ? solved.front() : solved.back();
        if (!replace_file(file, pack(order.variant, table, order.threads)))
          return "Cannot write " + file.string() + ".";
      }
      done += places_of(order.variant, {material});
      report({deed, file, static_cast<double>(done) / total});
    }
  }
  return std::nullopt;
}

}  // namespace crownhead::engine::tables
