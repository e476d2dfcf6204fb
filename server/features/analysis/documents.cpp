#include "server/features/analysis/documents.hpp"

#include <array>
#include <charconv>

#include "protocol/events.hpp"
#include "rules/fen.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;

void write_points(JsonWriter& out, double points) {
  std::array<char, 16> text{};
  const auto written = std::to_chars(text.begin(), text.end(), points, std::chars_format::fixed, 3);
  out.raw({text.begin(), written.ptr});
}

void write_verdict(JsonWriter& out, const engine::Verdict& verdict) {
  write_points(out.begin_object().field("score", verdict.score).key("points"), verdict.points);
  out.field("win_in", verdict.win_in).end_object();
}

void write_line(JsonWriter& out, rules::Variant variant, const engine::BestLine& line) {
  write_verdict(out.begin_object().key("verdict"), line.verdict);
  protocol::write_paths(out.key("moves"), variant, line.moves);
  out.end_object();
}

void write_mistake(JsonWriter& out, const rules::Game& game, const engine::Mistake& mistake) {
  out.begin_object().field("ply", mistake.ply).field("side", game.position_at(mistake.ply).turn);
  write_points(out.field("severity", mistake.severity).key("points_lost"), mistake.points_lost);
  write_line(out.field("missed_shot", mistake.missed_shot).key("better"), game.variant(), mistake.better);
  protocol::write_paths(out.key("reply"), game.variant(), mistake.reply);
  out.end_object();
}

void write_findings(JsonWriter& out, const rules::Game& game, const engine::Review& review) {
  out.key("verdicts").begin_array();
  for (const engine::Verdict& verdict : review.verdicts) write_verdict(out, verdict);
  out.end_array().key("mistakes").begin_array();
  for (const engine::Mistake& mistake : review.mistakes) write_mistake(out, game, mistake);
  out.end_array();
}

JsonWriter begin_position(const rules::Game& game) {
  JsonWriter out;
  out.begin_object().field("ply", game.ply()).field("fen", write_fen(game.variant(), game.position()));
  return out;
}

}  // namespace

std::string hint_document(const rules::Game& game, const engine::Assessment& assessment) {
  JsonWriter out = begin_position(game);
  protocol::write_path_fields(out, game.variant(), assessment.lines.at(0).moves.at(0));
  return out.end_object().take();
}

std::string assessment_document(const rules::Game& game, const engine::Assessment& assessment) {
  JsonWriter out = begin_position(game);
  write_verdict(out.field("depth", assessment.depth).key("verdict"), assessment.verdict);
  out.key("lines").begin_array();
  for (const engine::BestLine& line : assessment.lines) write_line(out, game.variant(), line);
  return out.end_array().end_object().take();
}

std::string review_document(const rules::Game& game, const engine::Review& review) {
  JsonWriter out;
  write_findings(out.begin_object().field("status", "done"), game, review);
  return out.end_object().take();
}

std::string unfinished_review_document(const rules::Game& game, const engine::Review& review) {
  JsonWriter out;
  write_findings(out.begin_object(), game, review);
  protocol::write_paths(out.key("expected"), game.variant(), review.expected);
  return out.end_object().take();
}

std::string progress_document(int done, int total, std::optional<int> place) {
  JsonWriter out;
  out.begin_object().field("status", "running").field("done", done).field("total", total);
  if (place) out.field("place", *place);
  return out.end_object().take();
}

std::string waiting_document(int place) {
  JsonWriter out;
  out.begin_object().field("status", "waiting").field("place", place);
  return out.end_object().take();
}

std::string no_review_document() { return R"({"status":"none"})"; }

}  // namespace crownhead::server
