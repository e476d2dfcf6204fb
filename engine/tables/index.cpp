#include "engine/tables/index.hpp"

#include "engine/eval/features.hpp"

namespace crownhead::engine::tables {
namespace {

using rules::Side;
using rules::Square;
using rules::SquaresOf;
using rules::Wide;

/// `ways[k][n]` is the number of ways to choose k of n squares.
constexpr auto ways = [] {
  std::array<std::array<std::uint64_t, 129>, most_pieces> table{};
  table[0].fill(1);
  for (std::size_t k = 1; k < table.size(); ++k) {
    for (std::size_t n = 1; n < table[k].size(); ++n) table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
  }
  return table;
}();

Placings of_men(rules::Variant variant, Side side, int men) {
  return {rules_of(variant).board.squares() & ~rules_of(variant).far_row(side), men};
}

}  // namespace

rules::Position turned_round(rules::Variant variant, const rules::Position& position) {
  const Square last = turned(rules_of(variant).board, 0);
  rules::Position seen{.turn = other(position.turn)};
  for (const Side side : rules::both_sides) {
    for (const Square square : SquaresOf{position.pieces[side]}) {
      const Wide there = rules::bit(last - square);
      seen.pieces[other(side)] |= there;
      if (rules::has(position.kings, square)) seen.kings |= there;
    }
    if (const rules::KingRun run = position.king_run[side]; run.length != 0)
      seen.king_run[other(side)] = {static_cast<Square>(last - run.square), run.length};
  }
  return seen;
}

Placings::Placings(Wide squares, int pieces)
    : squares_(squares), pieces_(pieces), size_(ways.at(pieces).at(rules::count(squares))) {
  std::uint8_t lower = 0;
  for (const Square square : SquaresOf{squares}) lower_[square] = lower++;
}

std::uint64_t Placings::number_of(Wide placing) const {
  std::uint64_t number = 0;
  std::size_t nth = 0;
  for (const Square square : SquaresOf{placing}) number += ways[++nth][lower_[square]];
  return number;
}

std::vector<Wide> Placings::all() const {
  // The placings of fewer pieces that lie below a square are the first of their list.
  std::vector<Wide> placings{0};
  for (int fewer = 0; fewer < pieces_; ++fewer) {
    std::vector<Wide> longer;
    for (const Square top : SquaresOf{squares_}) {
      for (std::uint64_t i = 0; i < ways[fewer][lower_[top]]; ++i)
        longer.push_back(placings[i] | rules::bit(top));
    }
    placings = std::move(longer);
  }
  return placings;
}

Index::Index(rules::Variant variant, const Material& material)
    : run_limit_(rules_of(variant).king_run_limit),
      run_counts_{1 + (material.own_men > 0 ? run_limit_ * material.own_kings : 0),
                  1 + (material.their_men > 0 ? run_limit_ * material.their_kings : 0)},
      digits_{of_men(variant, Side::black, material.their_men),
              of_men(variant, Side::white, material.own_men),
              Placings{rules_of(variant).board.squares(), material.their_kings},
              Placings{rules_of(variant).board.squares(), material.own_kings}} {}

std::uint64_t Index::size() const {
  auto places = static_cast<std::uint64_t>(run_counts_[Side::white]) * run_counts_[Side::black];
  for (const Placings& digit : digits_) places *= digit.size();
  return places;
}

std::uint64_t Index::place_of(const rules::Position& position) const {
  std::uint64_t place = 0;
  if (run_limit_ != 0) {
    for (const Side side : rules::both_sides)
      place = place * run_counts_[side] + number_of_run(position, side);
  }
  const std::array kinds{position.men_of(Side::black), position.men_of(Side::white),
                         position.kings_of(Side::black), position.kings_of(Side::white)};
  for (std::size_t i = 0; i < kinds.size(); ++i)
    place = place * digits_[i].size() + digits_[i].number_of(kinds[i]);
  return place;
}

int Index::number_of_run(const rules::Position& position, Side side) const {
  const rules::KingRun run = position.king_run[side];
  if (run_counts_[side] == 1 || run.length == 0) return 0;
  return rules::count(position.kings_of(side) & (rules::bit(run.square) - 1)) * run_limit_ + run.length;
}

rules::KingRun Index::run_numbered(int number, Wide kings) const {
  if (number == 0) return {};
  for (; number > run_limit_; number -= run_limit_) kings &= kings - 1;
  return {rules::lowest(kings), static_cast<std::uint8_t>(number)};
}

Positions::Positions(const Index& index) : index_(index) {
  for (std::size_t i = 0; i < placings_.size(); ++i) placings_[i] = index.digits_[i].all();
}

std::optional<rules::Position> Positions::at(std::uint64_t place) const {
  std::array<Wide, 4> kinds{};
  Wide occupied = 0;
  for (std::size_t i = kinds.size(); i-- > 0; place /= placings_[i].size()) {
    kinds[i] = placings_[i][place % placings_[i].size()];
    if ((occupied & kinds[i]) != 0) return std::nullopt;
    occupied |= kinds[i];
  }
  const auto& [black_men, white_men, black_kings, white_kings] = kinds;
  rules::Position position{.pieces = {white_men | white_kings, black_men | black_kings},
                           .kings = white_kings | black_kings};
  if (const auto runs = static_cast<int>(place); runs != 0) {
    const int of_black = index_.run_count(Side::black);
    position.king_run = {index_.run_numbered(runs / of_black, white_kings),
                         index_.run_numbered(runs % of_black, black_kings)};
  }
  return position;
}

}  // namespace crownhead::engine::tables
