// One game as a PDN file holds it: tags, a main line, and the notes around its moves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rules/checked.hpp"
#include "rules/outcome.hpp"
#include "rules/position.hpp"

namespace crownhead::rules::pdn {

struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

/// Something that stands between the moves of the main line.
struct Note {
  /// Databases store these numbers: add at the end.
  enum class Kind : std::uint8_t { comment, strength, glyph, variation };

  /// The plies played before it; 0 is ahead of the first move.
  int ply;
  Kind kind;
  /// A comment's own text, `!?`, `$7`, or the PDN between a variation's outer brackets.
  std::string text;

  bool operator==(const Note&) const = default;
};

/// All text is valid UTF-8, with no control character but the line feeds of a comment.
struct Record {
  Variant variant = Variant::international;
  Position start = start_position(Variant::international);
  /// Legal from `start`.
  std::vector<Path> moves;
  /// None for a game that is unfinished, or whose result is not known.
  std::optional<Result> result;
  /// In the file's order. Where one of them restates a field above, the writer goes by the field.
  std::vector<Tag> tags;
  /// In the file's order.
  std::vector<Note> notes;
};

/// Why a game cannot be read.
struct Problem {
  /// Counts from 1; 0 when the fault is in a tag.
  int ply = 0;
  /// The text at fault, cut to a short length.
  std::string text;
  std::string message;
  /// The cause, as in `Fault`. Where `message` says more than the cause, these arguments name the key of the
  /// sentence around it: `remark`, and around that `place`. Each is filled with `args`, and `cause` for what
  /// it wraps.
  std::string key = {};
  Arguments args = {};
};

Problem problem_at(int ply, std::string text, Fault fault);

/// Puts the sentence `key` around the problem's message, and names it in the argument `role`.
void wrap(Problem& problem, std::string role, std::string key, Arguments args);

/// Adds to the `warnings` of a game, and to its `doubts`.
void warn(auto& game, Fault doubt) {
  game.warnings.push_back(doubt.message);
  game.doubts.push_back(std::move(doubt));
}

}  // namespace crownhead::rules::pdn
