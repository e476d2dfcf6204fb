#include "server/features/archive/report.hpp"

#include "protocol/json_writer.hpp"
#include "rules/fen.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::server {
namespace {

/// Ends an object with the key and arguments of a fault or a problem.
void end_with_wording(protocol::JsonWriter& out, const auto& fault) {
  out.field("key", fault.key).key("args").begin_object();
  for (const auto& [name, value] : fault.args) {
    out.key(name);
    std::visit([&](const auto& held) { out.value(held); }, value);
  }
  out.end_object().end_object();
}

}  // namespace

std::string game_report(const rules::pdn::Entry& entry) {
  const rules::pdn::Record& game = entry.record;
  protocol::JsonWriter out;
  out.reserve(512);
  out.begin_object().field("game", entry.number).field("line", entry.line);
  out.field("variant", rules_of(game.variant).id);
  out.field("white", find_tag(game.tags, "White")).field("black", find_tag(game.tags, "Black"));
  out.field("plies", game.moves.size()).field("final_fen", write_fen(game.variant, entry.final_position));
  out.field("result", game.result).key("error");
  if (entry.error) {
    out.begin_object().field("ply", entry.error->ply).field("move", entry.error->text);
    end_with_wording(out.field("message", entry.error->message), *entry.error);
  } else {
    out.null();
  }
  if (!entry.doubts.empty()) {
    out.key("doubts").begin_array();
    for (const rules::Fault& doubt : entry.doubts) end_with_wording(out.begin_object(), doubt);
    out.end_array();
  }
  out.key("warnings").begin_array();
  for (const std::string& warning : entry.warnings) out.value(warning);
  return out.end_array().end_object().take();
}

void add_to_report(std::string& report, const db::Imported& stored, Arrival arrival) {
  protocol::JsonWriter out;
  out.begin_object().field("id", stored.id).field("duplicate", stored.duplicate);
  out.field("arrival", arrival).end_object();
  report.back() = ',';
  report += out.take().substr(1);
}

std::string corrections_report(const std::vector<Correction>& corrections) {
  protocol::JsonWriter out;
  out.begin_array();
  for (const auto& [id, earlier, new_id] : corrections) {
    out.begin_object().field("id", id).field("earlier", earlier);
    if (new_id) out.field("new_id", *new_id);
    out.end_object();
  }
  return out.end_array().take();
}

}  // namespace crownhead::server
