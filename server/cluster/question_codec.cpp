#include "server/cluster/question_codec.hpp"

#include <limits>

#include "rules/fen.hpp"
#include "rules/notation.hpp"

namespace crownhead::server {

// NOLINTBEGIN(misc-use-internal-linkage): cereal would not find these in an unnamed namespace.
void save(Encoder& out, const rules::Path& path) {
  out(static_cast<std::uint64_t>(path.move.captured >> 64), static_cast<std::uint64_t>(path.move.captured),
      path.move.promotes, std::vector<rules::Square>(path.route.begin(), path.route.end()));
}

void load(Decoder& in, rules::Path& path) {
  path.move.captured = in.take<std::uint64_t>();
  path.move.captured = path.move.captured << 64 | in.take<std::uint64_t>();
  in(path.move.promotes);
  const auto stops = in.take<std::vector<rules::Square>>();
  if (stops.size() < 2 || stops.size() > rules::Route::capacity) throw Malformed{};
  for (const rules::Square stop : stops) {
    if (stop >= 8 * sizeof path.move.captured) throw Malformed{};
    path.route.push_back(stop);
  }
  path.move.from = stops.front();
  path.move.to = stops.back();
}

void serialize(auto& codec, engine::Verdict& value) { codec(value.score, value.points, value.win_in); }
void serialize(auto& codec, engine::BestLine& value) { codec(value.verdict, value.moves); }
void serialize(auto& codec, engine::Assessment& value) { codec(value.verdict, value.lines, value.depth); }
void serialize(auto& codec, engine::Mistake& value) {
  codec(value.ply, value.severity, value.points_lost, value.better, value.missed_shot, value.reply);
}
void serialize(auto& codec, engine::Review& value) { codec(value.verdicts, value.mistakes, value.expected); }
void serialize(auto& codec, engine::TimeLeft& value) { codec(value.left, value.increment); }
void serialize(auto& codec, Question::Move& value) {
  codec(value.task.level, value.task.seed, value.task.clock);
}
void serialize(auto& codec, Question::Draw& value) { codec(value.side); }
void serialize(auto& codec, Question::Assess& value) { codec(value.lines, value.nodes); }
void serialize(auto& codec, Question::ReviewSlice& value) { codec(value.so_far, value.nodes_a_ply); }
// NOLINTEND(misc-use-internal-linkage)

namespace {

std::optional<rules::Game> replay(rules::Variant variant, rules::Revision revision,
                                  const rules::Position& start, const std::vector<std::string_view>& moves,
                                  int work_limit) {
  auto game = rules::Game::from(variant, start, work_limit, revision);
  if (!game) return std::nullopt;
  for (const std::string_view move : moves) {
    if (game->play(move)) return std::nullopt;
  }
  return std::move(*game);
}

rules::Game decode_game(Decoder& in) {
  const auto variant = rules::find_variant(in.take<std::string_view>());
  const auto revision = static_cast<rules::Revision>(in.take<std::uint8_t>());
  if (!variant || !is_known(revision)) throw Malformed{};
  const auto start = read_fen(*variant, in.take<std::string_view>(), rules::most_pieces_a_side);
  if (!start) throw Malformed{};
  const auto moves = in.take<std::vector<std::string_view>>();
  auto game = replay(*variant, revision, *start, moves, in.take<int>());
  // An import may have passed through positions that live play would refuse.
  if (!game) game = replay(*variant, revision, *start, moves, std::numeric_limits<int>::max());
  if (!game) throw Malformed{};
  return std::move(*game);
}

}  // namespace

std::string encode_question(const Question& question, int work_limit) {
  const rules::Game& game = question.game;
  std::vector<std::string> moves(game.ply());
  for (int ply = 0; ply < game.ply(); ++ply) moves[ply] = spell(game.variant(), game.path_at(ply));
  return encode(question.owner, question.pace, std::string_view{rules_of(game.variant()).id},
                static_cast<std::uint8_t>(game.revision()), write_setup(game.variant(), game.position_at(0)),
                moves, work_limit, question.about);
}

Question decode_question(Decoder& in) {
  return {in.take<std::string>(), in.take<Pace>(), decode_game(in), in.take<decltype(Question::about)>()};
}

std::string encode_finding(const Finding& finding) { return encode(finding); }
Finding decode_finding(Decoder& in) { return in.take<Finding>(); }

}  // namespace crownhead::server
