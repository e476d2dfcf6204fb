#include "rules/pdn/game_tree.hpp"

#include <string_view>
#include <utility>

#include "rules/legal_moves.hpp"
#include "rules/move_finder.hpp"
#include "rules/pdn/limits.hpp"
#include "rules/pdn/short_move.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/tokens.hpp"
#include "rules/pdn/variation_words.hpp"

namespace crownhead::rules::pdn {
namespace {

/// Far under `default_work_limit`, as a file can come back to one dense position in every variation.
constexpr int variation_work_limit = 2'000;

Remark remark_of(const VariationWord& word) {
  using enum VariationWord::Kind;
  if (word.kind == comment) return {Note::Kind::comment, unescape_comment(word.text)};
  if (word.kind == variation) return {Note::Kind::variation, std::string{word.text}};
  return {word.kind == strength ? Note::Kind::strength : Note::Kind::glyph, std::string{word.text}};
}

}  // namespace

/// It recurses once for each level of variations, up to `default_variation_depth`, and never along a line.
class GameTree::Builder {
 public:
  explicit Builder(GameTree& tree) : tree_(tree), names_(tree.variant()) {}

  NodeId add_ply(NodeId parent, const Path& path) {
    const NodeId id = tree_.size();
    Node& from = tree_.nodes_[parent];
    from.children.push_back(id);
    tree_.nodes_.push_back(
        {parent, path, after(rules_of(tree_.variant()), from.position, path.move), from.clocks});
    tree_.layouts_.emplace_back();
    return id;
  }

  void add_remark(NodeId id, Remark remark) {
    Node& node = tree_.nodes_[id];
    if (id != root && remark.kind == Note::Kind::comment)
      read_clocks(remark.text, other(node.position.turn), node.clocks);
    node.remarks.push_back(std::move(remark));
  }

  void add_variation(NodeId replaced, std::string_view text) {
    words_ = variation_words(text);
    add_line(replaced, 0, 1);
  }

 private:
  using Word = VariationWord;

  /// Adds the variation at the word `start`. Its own moves are tried first, so nothing is ever taken back.
  void add_line(NodeId replaced, std::size_t start, int depth) {
    const NodeId fork = tree_[replaced].parent;
    const auto paths =
        depth <= default_variation_depth ? play(start, tree_[fork].position) : std::vector<Path>{};
    if (paths.empty()) return add_remark(replaced, remark_of(words_[start]));

    // The line's first ply is the next node to be made.
    const NodeId first = tree_.size();
    tree_.layouts_[replaced].in_remarks.push_back({tree_[replaced].remarks.size(), "", first});
    std::vector<Remark> preface;
    std::vector<Insert> in_preface;
    auto path = paths.begin();
    NodeId last = fork;
    for (std::size_t at = start + 1; at < words_[start].next; at = words_[at].next) {
      const Word& word = words_[at];
      if (word.kind == Word::Kind::move) {
        last = add_ply(last, *path++);
        tree_.layouts_[last].move = word.text;
      } else if (word.kind == Word::Kind::number && last == fork) {
        in_preface.push_back({preface.size(), std::string{word.text}});
      } else if (word.kind == Word::Kind::number) {
        tree_.layouts_[last].in_remarks.push_back({tree_[last].remarks.size(), std::string{word.text}});
      } else if (last == fork) {
        preface.push_back(remark_of(word));
      } else if (word.kind == Word::Kind::variation) {
        add_line(last, at, depth + 1);
      } else {
        add_remark(last, remark_of(word));
      }
    }
    tree_.nodes_[first].preface = std::move(preface);
    tree_.layouts_[first].in_preface = std::move(in_preface);
  }

  /// The variation's own moves. None if one of them cannot be played.
  std::vector<Path> play(std::size_t start, Position position) {
    std::vector<Path> paths;
    for (std::size_t at = start + 1; at < words_[start].next; at = words_[at].next) {
      if (words_[at].kind != Word::Kind::move) continue;
      const auto path = path_of(words_[at].text, position);
      if (!path) return {};
      paths.push_back(*path);
      position = after(rules_of(tree_.variant()), position, path->move);
    }
    return paths;
  }

  std::optional<Path> path_of(std::string_view move, const Position& position) {
    if (!list_paths(tree_.variant(), position, legal_, variation_work_limit)) return std::nullopt;
    std::vector<Path> paths;
    if (const auto route = names_.read_route(move)) {
      paths = matching_paths(legal_, *route);
    } else if (std::string plain; move_length(move, plain) == move.size() && is_short_move(plain)) {
      if (auto found = paths_of_short_move(names_, position, legal_, plain)) paths = std::move(*found);
    }
    return paths.size() == 1 ? std::optional{paths.front()} : std::nullopt;
  }

  GameTree& tree_;
  SquareNames names_;
  /// Of the outermost variation that is being added.
  std::vector<Word> words_;
  std::vector<Path> legal_;
};

/// It recurses as deep as the builder did.
class GameTree::Writer {
 public:
  explicit Writer(const GameTree& tree) : tree_(tree) {}

  void add_notes(NodeId id, int ply, std::vector<Note>& notes) {
    in_file_order(
        tree_[id].remarks, tree_.layouts_[id].in_remarks,
        [&](const Remark& remark) { notes.push_back({ply, remark.kind, remark.text}); },
        [&](const Insert& variation) {
          write_line(variation.first);
          notes.push_back({ply, Note::Kind::variation, std::exchange(text_, {})});
        });
  }

 private:
  static void in_file_order(const std::vector<Remark>& remarks, const std::vector<Insert>& inserts,
                            const auto& on_remark, const auto& on_insert) {
    std::size_t done = 0;
    for (const Insert& insert : inserts) {
      while (done < insert.remarks_ahead) on_remark(remarks[done++]);
      on_insert(insert);
    }
    while (done < remarks.size()) on_remark(remarks[done++]);
  }

  void write_line(NodeId id) {
    const auto on_remark = [&](const Remark& remark) { write_remark(remark); };
    const auto on_insert = [&](const Insert& insert) { write_insert(insert); };
    for (;; id = tree_[id].children.front()) {
      const Layout& layout = tree_.layouts_[id];
      in_file_order(tree_[id].preface, layout.in_preface, on_remark, on_insert);
      append_word(text_, layout.move);
      in_file_order(tree_[id].remarks, layout.in_remarks, on_remark, on_insert);
      if (tree_[id].children.empty()) return;
    }
  }

  void write_insert(const Insert& insert) {
    if (!insert.number.empty()) return append_word(text_, insert.number);
    append_word(text_, "(");
    write_line(insert.first);
    append_word(text_, ")");
  }

  void write_remark(const Remark& remark) {
    if (remark.kind == Note::Kind::comment)
      return append_word(text_, '{' + escape_comment(remark.text) + '}');
    append_word(text_, remark.kind == Note::Kind::variation ? '(' + remark.text + ')' : remark.text);
  }

  const GameTree& tree_;
  /// Of the outermost variation that is being written.
  std::string text_;
};

GameTree::GameTree(const Record& record, Variations variations)
    : rest_{.variant = record.variant, .start = record.start, .result = record.result, .tags = record.tags} {
  nodes_.reserve(record.moves.size() + 1);
  layouts_.reserve(record.moves.size() + 1);
  nodes_.push_back({.position = record.start});
  layouts_.emplace_back();

  Builder builder{*this};
  auto note = record.notes.begin();
  NodeId last = root;
  for (int ply = 0; ply <= std::ssize(record.moves); ++ply) {
    if (ply > 0) last = builder.add_ply(last, record.moves[ply - 1]);
    for (; note != record.notes.end() && note->ply == ply; ++note) {
      if (note->kind == Note::Kind::variation && ply > 0 && variations == Variations::replayed) {
        builder.add_variation(last, note->text);
      } else {
        builder.add_remark(last, {note->kind, note->text});
      }
    }
  }
  rest_.notes.assign(note, record.notes.end());
}

Record GameTree::record() const {
  Record whole = rest_;
  std::vector<Note> notes;
  Writer writer{*this};
  writer.add_notes(root, 0, notes);
  for (NodeId id = root; !nodes_[id].children.empty();) {
    id = nodes_[id].children.front();
    whole.moves.push_back(nodes_[id].path);
    writer.add_notes(id, static_cast<int>(whole.moves.size()), notes);
  }
  notes.insert(notes.end(), rest_.notes.begin(), rest_.notes.end());
  whole.notes = std::move(notes);
  return whole;
}

}  // namespace crownhead::rules::pdn
