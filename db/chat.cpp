#include "db/chat.hpp"

namespace crownhead::db {

void add_chat_line(Connection& connection, std::string_view game, const ChatLine& line) {
  const int nth =
      connection.first<int>("SELECT max(nth) FROM chat_lines WHERE game = ? AND side = ?", game, line.side)
          .value_or(0) +
      1;
  connection.run("INSERT INTO chat_lines (game, side, nth, text) VALUES (?, ?, ?, ?)", game, line.side, nth,
                 line.text);
  connection.run("DELETE FROM chat_lines WHERE game = ? AND side = ? AND nth <= ?", game, line.side,
                 nth - chat_lines_kept_a_side);
}

Chat load_chat(Connection& connection, std::string_view game) {
  Chat chat;
  Statement row =
      connection.query("SELECT side, text, nth FROM chat_lines WHERE game = ? ORDER BY number", game);
  while (row.step()) {
    chat.lines.push_back({row.get<rules::Side>(0), row.get<std::string>(1)});
    chat.written[chat.lines.back().side] = row.get<int>(2);
  }
  return chat;
}

}  // namespace crownhead::db
