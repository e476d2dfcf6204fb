#include "engine/tables/prober.hpp"

#include <array>

#include "engine/score.hpp"
#include "engine/tables/table_file.hpp"
#include "rules/game.hpp"

namespace crownhead::engine::tables {
namespace {

constexpr std::size_t kept_blocks = 2039;

std::string damaged(const std::filesystem::path& file) {
  return file.string() +
         " is damaged or unreadable, and is left out. Run `crownhead tables build` to make it again.";
}

/// Of a position that no table has, as the game is over, or is once the side to move has moved.
Ending ending_at_once(rules::Variant variant, const rules::Position& position) {
  const auto outcome = rules::Game::from(variant, position)->outcome();
  if (!outcome) return ending_of(rules_of(variant), no_move_left + 1);
  return {outcome->result == rules::win_for(position.turn) ? Ending::Result::win : Ending::Result::loss, 0};
}

}  // namespace

struct Prober::Table {
  Material material;
  TableFile file;
};

struct Prober::Block {
  /// The table's slot and the block's number, or `none`.
  static constexpr std::uint64_t none = ~std::uint64_t{0};
  std::uint64_t key = none;
  std::array<Code, TableFile::block_size> codes{};
};

Prober::Prober(rules::Variant variant, std::filesystem::path folder,
               std::function<void(const std::string&)> tell)
    : variant_(variant),
      folder_(std::move(folder)),
      tell_(std::move(tell)),
      tables_(Material::slots),
      blocks_(kept_blocks) {
  for (const Material& material : materials_up_to(variant, most_pieces)) {
    std::error_code unreadable;
    if (!std::filesystem::exists(file_of(folder_, variant, material), unreadable)) continue;
    if (auto file = TableFile::open(folder_, variant, material)) {
      tables_[material.slot()] = std::make_unique<Table>(material, std::move(*file));
      pieces_ = material.pieces();
    } else {
      tell_(damaged(file_of(folder_, variant, material)));
    }
  }
}

Prober::~Prober() = default;

void Prober::leave_out(std::unique_ptr<Table>& table) {
  tell_(damaged(file_of(folder_, variant_, table->material)));
  table.reset();
}

std::optional<Ending> Prober::probe(const rules::Position& position) {
  const rules::VariantRules& rules = rules_of(variant_);
  if (position.pieces[rules::Side::white] == 0 || position.pieces[rules::Side::black] == 0 ||
      (rules.goal == rules::Goal::first_king && position.kings != 0)) {
    return ending_at_once(variant_, position);
  }
  const Material material = Material::of(position);
  if (material.pieces() > pieces_) return std::nullopt;
  auto& table = tables_[material.slot()];
  if (!table) return std::nullopt;

  const std::uint64_t place = table->file.index().place_of(
      position.turn == rules::Side::white ? position : turned_round(variant_, position));
  const std::uint64_t key = place / TableFile::block_size * Material::slots + material.slot();
  auto& block = blocks_[key % kept_blocks];
  if (!block) block = std::make_unique<Block>();
  if (block->key != key) {
    if (!table->file.read_block(place / TableFile::block_size, block->codes)) {
      leave_out(table);
      return std::nullopt;
    }
    block->key = key;
  }
  return ending_of(rules, block->codes[place % TableFile::block_size]);
}

std::optional<int> Prober::score(const rules::Position& position, const rules::DrawCounters& counters,
                                 int ply) {
  const auto ending = probe(position);
  if (!ending) return std::nullopt;
  if (ending->result == Ending::Result::draw) return 0;
  const int sign = ending->result == Ending::Result::win ? 1 : -1;
  const auto limit = counters.nearest(variant_, position);
  if (!limit || ending->plies <= limit->plies) return sign * (win_score - ply - ending->plies);
  // A capture or a man's move on the way would start that count afresh, so the win may yet come.
  constexpr int likely_win = 10 * score_per_logit;
  return limit->reason == rules::Reason::no_progress ? sign * (likely_win - ending->plies) : 0;
}

}  // namespace crownhead::engine::tables
