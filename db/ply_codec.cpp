#include "db/ply_codec.hpp"

#include <limits>

#include <fmt/core.h>

#include "db/store/connection.hpp"
#include "rules/fen.hpp"
#include "rules/notation.hpp"

namespace crownhead::db {
namespace {

constexpr unsigned top_bit = 0x80;

rules::Millis previous_clock(const std::vector<rules::Millis>& clocks, std::size_t ply) {
  return ply < 2 ? rules::Millis{} : clocks[ply - 2];
}

class Decoder {
 public:
  explicit Decoder(const GameRecord& record) : record_(record), rest_(record.moves) {}

  /// Nothing if a position is past `work_limit`.
  std::optional<Score> run(int work_limit) {
    if (static_cast<std::size_t>(record_.variant) >= rules::all_variants.size())
      fail("its variant is unknown");
    if (!is_known(record_.revision)) fail("the revision of its rules is unknown");
    const auto position = record_.initial_fen
                              ? read_fen(record_.variant, *record_.initial_fen, rules::most_pieces_a_side)
                              : start_position(record_.variant);
    if (!position) fail(position.error().message);
    auto game = rules::Game::from(record_.variant, *position, work_limit, record_.revision);
    if (!game) return std::nullopt;

    Score score{std::move(*game), {}};
    while (!rest_.empty()) {
      const auto path = score.game.find(take_route());
      if (!path) fail(fmt::format("at ply {}: {}", score.game.ply() + 1, path.error().message));
      if (score.game.play(*path)) return std::nullopt;
      if (record_.clock)
        score.clocks.push_back(previous_clock(score.clocks, score.clocks.size()) + take_difference());
    }
    return score;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw Error{"game " + record_.id + " is damaged: " + cause, false};
  }

 private:
  unsigned take_byte() {
    if (rest_.empty()) fail("its moves are cut short");
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte;
  }

  rules::Route take_route() {
    rules::Route route;
    for (unsigned byte = 0; (byte & top_bit) == 0 || route.size() < 2;) {
      byte = take_byte();
      const auto square = numbered_square(record_.variant, static_cast<int>(byte & ~top_bit));
      if (!square || route.size() == rules::Route::capacity) fail("a move is not on the board");
      route.push_back(*square);
    }
    return route;
  }

  rules::Millis take_difference() {
    std::uint64_t zigzag = 0;
    for (unsigned shift = 0, byte = top_bit; (byte & top_bit) != 0; shift += 7) {
      if (shift > 42) fail("a clock is out of range");
      byte = take_byte();
      zigzag |= std::uint64_t{byte & ~top_bit} << shift;
    }
    return rules::Millis{static_cast<std::int64_t>(zigzag >> 1) ^ -static_cast<std::int64_t>(zigzag & 1)};
  }

  const GameRecord& record_;
  std::string_view rest_;
};

}  // namespace

void append_route(std::string& moves, rules::Variant variant, const rules::Route& route) {
  for (const rules::Square square : route) moves += static_cast<char>(square_number(variant, square));
  moves.back() = static_cast<char>(static_cast<unsigned>(moves.back()) | top_bit);
}

void append_ply(std::string& moves, const Score& score, int ply) {
  append_route(moves, score.game.variant(), score.game.path_at(ply).route);
  if (score.clocks.empty()) return;

  const std::int64_t difference = (score.clocks[ply] - previous_clock(score.clocks, ply)).count();
  auto zigzag = static_cast<std::uint64_t>(difference < 0 ? -2 * difference - 1 : 2 * difference);
  for (; zigzag >= top_bit; zigzag >>= 7) moves += static_cast<char>(zigzag | top_bit);
  moves += static_cast<char>(zigzag);
}

std::string encode_plies(const Score& score) {
  std::string moves;
  for (int ply = 0; ply < score.game.ply(); ++ply) append_ply(moves, score, ply);
  return moves;
}

Score replay(const GameRecord& record, int work_limit) {
  for (const int limit : {work_limit, std::numeric_limits<int>::max() / 2}) {
    if (auto score = Decoder{record}.run(limit)) return std::move(*score);
  }
  Decoder{record}.fail("a position has too many ways to capture");
}

}  // namespace crownhead::db
