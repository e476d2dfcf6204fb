// `crownhead tables build` and `crownhead tables probe`
#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "engine/tables/builder.hpp"
#include "engine/tables/prober.hpp"
#include "protocol/json_writer.hpp"
#include "rules/fen.hpp"
#include "server/app/cli/commands.hpp"

namespace crownhead::cli {
namespace {

namespace tables = engine::tables;

std::string in_megabytes(std::uint64_t bytes) { return fmt::format("{} MB", (bytes + 999'999) / 1'000'000); }

/// Of the disk that `folder` is on, or will be on.
std::optional<std::uint64_t> free_bytes_for(const std::filesystem::path& folder) {
  std::error_code error;
  for (auto there = std::filesystem::absolute(folder, error); there.has_relative_path();
       there = there.parent_path()) {
    if (const auto space = std::filesystem::space(there, error); !error) return space.available;
  }
  return std::nullopt;
}

Exit build_tables(const tables::Order& order) {
  const tables::Needs needs = needs_of(order);
  if (needs.tables > 0) {
    std::cerr << "Tables to make: " << needs.tables << ". They need up to " << in_megabytes(needs.disk_bytes)
              << " of disk, and " << in_megabytes(needs.memory_bytes) << " of memory while they are made.\n";
  }
  const auto memory = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  if (needs.memory_bytes > memory)
    return fail("This machine has only " + in_megabytes(memory) + " of memory.");
  if (const auto room = free_bytes_for(order.folder); room && needs.disk_bytes > *room)
    return fail("The disk has only " + in_megabytes(*room) + " free.");

  const auto start = std::chrono::steady_clock::now();
  const auto fault = build(order, [&](const tables::Progress& progress) {
    using Deed = tables::Progress::Deed;
    const auto time = std::chrono::round<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
    const char* deed = progress.deed == Deed::kept   ? "is sound"
                       : progress.deed == Deed::made ? "is made"
                                                     : "was damaged, and is made again";
    std::cerr << fmt::format("{:3}% after {} s: {} {}\n", static_cast<int>(100 * progress.done), time.count(),
                             progress.file.filename().string(), deed);
  });
  return fault ? fail(*fault) : Exit::done;
}

struct ProbeOptions {
  rules::Variant variant = rules::Variant::international;
  std::string folder;
  std::string fen;
  bool json = false;
};

Exit probe_tables(const ProbeOptions& options) {
  const auto position = read_fen(options.variant, options.fen);
  if (!position) return fail(position.error().message);
  if (const auto fault = find_uncrowned_man(options.variant, *position)) return fail(fault->message);
  tables::Prober prober{options.variant, options.folder, [](const std::string& damage) { fail(damage); }};
  const auto ending = prober.probe(*position);
  if (!ending) {
    const int pieces = rules::count(position->occupied());
    if (pieces > tables::most_pieces)
      return fail(fmt::format("The position has {} pieces, and no table has more than {}.", pieces,
                              tables::most_pieces));
    return fail(fmt::format(
        "{} has no table for this position. Make it with `crownhead tables build --variant {} --pieces {}`.",
        options.folder, rules_of(options.variant).id, pieces));
  }
  const auto plies =
      ending->result == tables::Ending::Result::draw ? std::nullopt : std::optional{ending->plies};
  if (options.json) {
    protocol::JsonWriter out;
    std::cout << out.begin_object()
                     .field("result", name_of(ending->result))
                     .field("plies", plies)
                     .end_object()
                     .take()
              << '\n';
  } else {
    std::cout << name_of(ending->result)
              << (plies ? fmt::format(" in {} {}", *plies, *plies == 1 ? "ply" : "plies") : "") << '\n';
  }
  return Exit::done;
}

}  // namespace

void add_tables_command(CLI::App& app) {
  CLI::App& group = *app.add_subcommand("tables", "Make and read endgame tables");
  group.require_subcommand(1);

  CLI::App& build =
      *group.add_subcommand("build", "Make the tables that a folder lacks, and check the others");
  auto order = std::make_shared<tables::Order>();
  order->threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  add_variant_option(build, [order](rules::Variant variant) { order->variant = variant; });
  build.add_option("--pieces", order->pieces, "The most pieces on the board, of both sides together")
      ->check(CLI::Range(tables::fewest_pieces, tables::most_pieces))
      ->required();
  build
      .add_option_function<std::string>(
          "--dir", [order](const std::string& folder) { order->folder = folder; },
          "Where the tables are kept")
      ->type_name("FOLDER")
      ->required();
  build.add_option("--threads", order->threads, "Threads to use (default: one for each core)")
      ->check(CLI::Range(1, 1024));
  on_run(build, [order] { return build_tables(*order); });

  CLI::App& probe =
      *group.add_subcommand("probe", "Say how a position ends with best play, for the side to move");
  auto options = std::make_shared<ProbeOptions>();
  add_variant_option(probe, [options](rules::Variant variant) { options->variant = variant; });
  probe.add_option("--dir", options->folder, "Where the tables are kept")->type_name("FOLDER")->required();
  probe.add_option("--fen", options->fen, "The position, such as W:WK46,K47:BK5")
      ->type_name("FEN")
      ->required();
  probe.add_flag("--json", options->json, "Print the result as JSON");
  on_run(probe, [options] { return probe_tables(*options); });
}

}  // namespace crownhead::cli
