// The lines, positions and moves of the Hub protocol, version 2.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "rules/checked.hpp"
#include "rules/game.hpp"

namespace crownhead::engine::hub {

/// `command name=value name="a value" flag`
struct Message {
  std::string command;
  std::map<std::string, std::string, std::less<>> arguments;

  bool has(std::string_view name) const { return arguments.contains(name); }
  /// Empty for a flag, or an argument that is not there.
  std::string_view operator[](std::string_view name) const;
};

/// Any line is a message, as both ends ignore what they do not understand.
Message read_message(std::string_view line);

/// Hub has names of its own for the 10x10 variants. The others go by their ids.
std::string_view name_of(rules::Variant variant);
std::optional<rules::Variant> find_variant(std::string_view name);

/// Hub defines only the 10x10 board, so clients differ on those of 8x8.
enum class Numbering {
  /// Squares have the numbers of `rules::square_number`, in positions and in moves.
  plain,
  /// As pydraughts has it since 0.6. Where squares are lettered, a move counts them from a1. An English
  /// position
  /// is turned round and its colours are swapped, so that White begins.
  pydraughts,
};

/// The side to move, then a letter for each square in the order of their numbers.
std::string write_position(rules::Variant variant, const rules::Position& position);
rules::Checked<rules::Position, std::string> read_position(rules::Variant variant, std::string_view text,
                                                           Numbering numbering = Numbering::plain);

/// `32-28`, or the start, the end and the captured pieces: `28x19x23`.
std::string write_move(rules::Variant variant, const rules::Move& move,
                       Numbering numbering = Numbering::plain);
/// The captured pieces may come in any order, or be left out if only one move fits.
std::optional<rules::Path> find_move(const rules::Game& game, std::string_view text,
                                     Numbering numbering = Numbering::plain);

}  // namespace crownhead::engine::hub
