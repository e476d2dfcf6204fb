#include "server/features/archive/import_document.hpp"

#include <vector>

#include "protocol/events.hpp"
#include "rules/pdn/game_tree.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/writer.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;
using rules::pdn::GameTree;
using rules::pdn::Note;

/// The fields `comment`, `marks` and `variations`, each only if there is something in it.
void write_note_fields(JsonWriter& out, const GameTree::Node& node) {
  std::string comment;
  std::vector<std::string_view> marks;
  std::vector<std::string_view> variations;
  for (const rules::pdn::Remark& note : node.remarks) {
    if (note.kind != Note::Kind::comment) {
      (note.kind == Note::Kind::variation ? variations : marks).emplace_back(note.text);
    } else if (const std::string text = rules::pdn::without_commands(note.text); !text.empty()) {
      comment += (comment.empty() ? "" : " ") + text;
    }
  }
  const auto write_list = [&](std::string_view name, const std::vector<std::string_view>& texts) {
    if (texts.empty()) return;
    out.key(name).begin_array();
    for (const std::string_view text : texts) out.value(text);
    out.end_array();
  };
  if (!comment.empty()) out.field("comment", comment);
  write_list("marks", marks);
  write_list("variations", variations);
}

}  // namespace

std::string import_document(const Room& room, const rules::pdn::Record& file, bool uploaded) {
  JsonWriter out = begin_game_document(room, "", Instant{});
  if (uploaded) out.field("uploaded", true);
  out.key("tags").begin_array();
  for (const auto& [name, value] : complete_tags(file))
    out.begin_array().value(name).value(value).end_array();
  out.end_array();

  const GameTree tree{file, GameTree::Variations::as_text};
  const GameTree::Node* node = &tree[GameTree::root];
  write_note_fields(out, *node);
  protocol::write_plies_field(out, room.game(), [&](JsonWriter& entry, int) {
    const Side mover = node->position.turn;
    node = &tree[node->children.at(0)];
    write_note_fields(entry, *node);
    const auto& clocks = node->clocks;
    if (const auto left = clocks[mover]; left && !clocks[other(mover)])
      entry.field("mover_clock", left->count());
    std::optional<rules::BySide<Millis>> both;
    if (clocks[Side::white] && clocks[Side::black]) both = {*clocks[Side::white], *clocks[Side::black]};
    protocol::write_clock(entry.key("clock"), both);
  });
  return out.end_object().take();
}

}  // namespace crownhead::server
