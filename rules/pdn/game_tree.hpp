// A game with its variations, as a tree of legal plies with the notes on each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/pdn/record.hpp"
#include "rules/time_control.hpp"

namespace crownhead::rules::pdn {

/// A comment, a mark, or a variation that is kept as text. The text is as in `Note`, so a comment has its
/// embedded commands.
struct Remark {
  Note::Kind kind;
  std::string text;

  bool operator==(const Remark&) const = default;
};

/// Making it and turning it back take time in proportion to the record's size.
class GameTree {
 public:
  using NodeId = std::size_t;
  /// The start of the game. It has no ply and no parent.
  static constexpr NodeId root = 0;

  struct Node {
    NodeId parent = root;
    /// Legal in the parent's position.
    Path path{};
    /// After the ply.
    Position position;
    /// The time that each side was last said to have, on the way to this ply or after it.
    BySide<std::optional<Millis>> clocks{};
    /// What stands ahead of the ply, if a variation begins with it.
    std::vector<Remark> preface = {};
    /// What follows the ply, in the file's order. The root's stand ahead of the first move.
    std::vector<Remark> remarks = {};
    /// The first goes on with the line, and the others are its variations, in the file's order.
    std::vector<NodeId> children = {};
  };

  /// `as_text` spares the work of replaying to a caller who follows only the main line.
  enum class Variations : std::uint8_t { replayed, as_text };

  /// A variation is played in place of the ply that it follows. It stays a remark, with all that is inside
  /// it, unless each of its own moves names exactly one legal move. So does one that has a set-up, that lies
  /// deeper than `default_variation_depth`, or that meets far more ways to capture than real games do.
  explicit GameTree(const Record& record, Variations variations = Variations::replayed);

  const Node& operator[](NodeId id) const { return nodes_[id]; }
  /// Ids count from `root` up to this.
  std::size_t size() const { return nodes_.size(); }
  Variant variant() const { return rest_.variant; }

  /// The record that the tree was made from, with the words of a variation spaced as the reader spaces them.
  Record record() const;

 private:
  class Builder;
  class Writer;

  /// What the file has between two remarks: a move's number, or else the variation that begins at `first`.
  struct Insert {
    std::size_t remarks_ahead;
    std::string number;
    NodeId first = root;
  };
  /// How the file wrote a node. The main line's moves and numbers are left to `write_game`.
  struct Layout {
    std::vector<Insert> in_preface;
    std::string move;
    std::vector<Insert> in_remarks;
  };

  /// All that is not in the nodes: no moves, and only the notes that lie past the last one.
  Record rest_;
  std::vector<Node> nodes_;
  /// One for each node.
  std::vector<Layout> layouts_;
};

}  // namespace crownhead::rules::pdn
