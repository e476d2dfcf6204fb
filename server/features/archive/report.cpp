#include "server/features/archive/report.hpp"

#include "protocol/events.hpp"
#include "protocol/json_writer.hpp"
#include "rules/fen.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::server {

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
    protocol::write_wording_fields(out.field("message", entry.error->message), entry.error->key,
                                   entry.error->args);
    out.end_object();
  } else {
    out.null();
  }
  if (!entry.doubts.empty()) {
    out.key("doubts").begin_array();
    for (const rules::Fault& doubt : entry.doubts) {
      protocol::write_wording_fields(out.begin_object(), doubt.key, doubt.args);
      out.end_object();
    }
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
