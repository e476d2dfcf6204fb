// What the two players of a slow game have said to each other.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

/// Each side's older lines are deleted.
inline constexpr int chat_lines_kept_a_side = 50;

/// Only where the other player may well be away: in correspondence games, and those without a clock.
/// Until both seats are taken, the host may yet change sides.
inline bool keeps_chat(const GameRecord& game) {
  return game.opponent == Opponent::person && game.seats[rules::Side::white] &&
         game.seats[rules::Side::black] && !is_real_time(game.clock);
}

struct ChatLine {
  rules::Side side;
  std::string text;
};

struct Chat {
  /// Oldest first.
  std::vector<ChatLine> lines;
  /// How many lines each side has ever written.
  rules::BySide<int> written{};
};

void add_chat_line(Connection& connection, std::string_view game, const ChatLine& line);
int lines_written(Connection& connection, std::string_view game, rules::Side side);
Chat load_chat(Connection& connection, std::string_view game);

}  // namespace crownhead::db
