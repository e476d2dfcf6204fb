#include "rules/pdn/reader.hpp"

#include <utility>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/game_type.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/quote.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

/// How far the reader looks ahead to guess a file's variant.
constexpr std::size_t games_to_guess_from = 100;
constexpr std::size_t bytes_to_guess_from = std::size_t{256} << 10;

/// A file that starts with so many chess games is not read on.
constexpr int chess_games_to_refuse = 20;

std::optional<Result> result_of(const GameText& game, Variant variant, Entry& entry) {
  const std::string_view tag = trimmed(find_tag(game.tags, "Result").value_or(""));
  const auto at_end = read_result(variant, game.terminator);
  if (tag.empty() || tag == "?") return at_end;
  const auto tagged = read_result(variant, tag);
  if (!game.terminator.empty() && game.terminator != "*" && tagged != at_end) {
    warn(entry,
         malformed("rules.pdn.results_differ", {{"tag", excerpt(tag)}, {"end", excerpt(game.terminator)}}));
  }
  return tagged;
}

/// Moves count as on a score sheet: a move is a turn of each side.
void add_place(Problem& problem, const Entry& entry, const GameText& game, const SquareNames& names) {
  if (problem.ply == 0) {
    return wrap(problem, "place", problem.text.empty() ? "rules.pdn.in_game" : "rules.pdn.in_tag",
                {{"game", entry.number}, {"at", problem.text}});
  }
  const Side first = rules_of(entry.record.variant).first_mover;
  const int turns = problem.ply - (entry.record.start.turn == first ? 1 : 0);
  const Side mover = names.side(turns % 2 == 0 ? first : other(first));
  wrap(problem, "place", problem.text.empty() ? "rules.pdn.at_move" : "rules.pdn.at_written_move",
       {{"game", entry.number},
        {"move_number", std::int64_t{game.first_number} + turns / 2},
        {"mover", mover == Side::white ? "white" : "black"},
        {"at", excerpt(problem.text)}});
}

/// The scanner counts every hop of a capture as a ply. This puts right the places of its notes and its
/// problem.
void count_hops_as_moves(GameText& game, const std::vector<int>& hops) {
  if (hops.empty()) return;
  if (game.problem) game.problem->ply -= static_cast<int>(hops.size());
  int passed = 0;
  int previous = 0;
  for (Note& note : game.notes) {
    while (passed < std::ssize(hops) && hops[passed] + passed + 1 < note.ply) ++passed;
    note.ply -= passed;
    // A strength can only be the first note of its move.
    if (note.kind == Note::Kind::strength && note.ply == previous) note.kind = Note::Kind::comment;
    previous = note.ply;
  }
}

/// The tag that `stated_variant` finds fault with.
std::string tag_at_fault(const std::vector<Tag>& tags) {
  const auto name = find_tag(tags, "Variant");
  return name && !stated_variant({{"Variant", std::string{*name}}}) ? "Variant" : "GameType";
}

}  // namespace

Decoder decoder_for(Source source, const ReadOptions& options) {
  if (options.encoding_name.empty()) return {std::move(source), options.encoding};
  return Decoder::for_encoding(std::move(source), options.encoding_name);
}

Reader::Reader(Source source, const ReadOptions& options)
    : scanner_(decoder_for(std::move(source), options), options.variation_depth),
      default_variant_(options.variant) {}

std::optional<Entry> Reader::next() {
  auto game = next_text();
  if (!game) return std::nullopt;
  if (game->chess) ++chess_games_;

  Replay played = play(*game);
  count_hops_as_moves(*game, played.hops);
  translate(*game, played.dialect);
  Entry entry{.number = ++games_,
              .line = game->line,
              .final_position = played.end,
              .error = played.problem && !game->chess ? std::move(played.problem) : std::move(game->problem)};
  for (Fault& doubt : played.doubts) warn(entry, std::move(doubt));
  for (Fault& doubt : game->doubts) warn(entry, std::move(doubt));
  const auto result = result_of(*game, played.variant, entry);
  entry.record = {played.variant, played.start,          std::move(played.moves),
                  result,         std::move(game->tags), std::move(game->notes)};
  if (entry.error) add_place(*entry.error, entry, *game, played.dialect.moves);
  return entry;
}

std::optional<GameText> Reader::next_text() {
  const bool all_chess = games_ > 0 && chess_games_ == games_;
  std::optional<GameText> game;
  if (all_chess && games_ == chess_games_to_refuse) {
    ahead_.clear();
  } else if (!ahead_.empty()) {
    game = std::move(ahead_.front());
    ahead_.pop_front();
  } else {
    game = scanner_.next();
  }
  if (!game && all_chess) fault_ = malformed("rules.pdn.chess_file");
  if (!game && games_ == 0) {
    fault_ = scanner_.decoding_fault().value_or(malformed(scanner_.binary()     ? "rules.pdn.binary_file"
                                                          : scanner_.saw_text() ? "rules.pdn.no_game"
                                                                                : "rules.pdn.empty_file"));
  }
  if (fault_) refusal_ = fault_->message;
  return game;
}

Replay Reader::play(const GameText& game) {
  const auto stated = stated_variant(game.tags);
  if (!stated) {
    const Variant variant = default_variant_.value_or(Variant::international);
    const Position start = start_position(variant);
    return {.variant = variant,
            .start = start,
            .end = start,
            .problem = problem_at(0, tag_at_fault(game.tags), stated.error()),
            .dialect = usual_dialect(variant, game)};
  }
  if (const auto variant = *stated ? *stated : default_variant_) {
    Replay played = replay(*variant, game);
    if (const auto named = named_variant(game.tags); named && named != variant) {
      warn(played,
           malformed("rules.pdn.variants_differ", {{"named", std::string{rules_of(*named).name}},
                                                   {"variant", std::string{rules_of(*variant).name}}}));
    }
    return played;
  }

  if (!guess_) {
    guess_.emplace().learn_from(game);
    for (std::size_t bytes = game.bytes;
         bytes < bytes_to_guess_from && ahead_.size() < games_to_guess_from;) {
      auto later = scanner_.next();
      if (!later) break;
      bytes += later->bytes;
      guess_->learn_from(ahead_.emplace_back(std::move(*later)));
    }
  }
  return guess_->replay(game);
}

}  // namespace crownhead::rules::pdn
