#include "db/chat.hpp"

#include "db/store/columns.hpp"

namespace crownhead::db {
namespace {

struct ChatRow {
  void each_column(const auto& visit) {
    visit("game", game);
    visit("side", line.side);
    visit("text", line.text);
    visit("nth", nth);
  }

  std::string game;
  ChatLine line;
  int nth;
};

}  // namespace

int lines_written(Connection& connection, std::string_view game, rules::Side side) {
  return connection.first<int>("SELECT max(nth) FROM chat_lines WHERE game = ? AND side = ?", game, side)
      .value_or(0);
}

void add_chat_line(Connection& connection, std::string_view game, const ChatLine& line) {
  const int nth = lines_written(connection, game, line.side) + 1;
  insert_row(connection, "INSERT INTO chat_lines", ChatRow{std::string{game}, line, nth});
  connection.run("DELETE FROM chat_lines WHERE game = ? AND side = ? AND nth <= ?", game, line.side,
                 nth - chat_lines_kept_a_side);
}

Chat load_chat(Connection& connection, std::string_view game) {
  Chat chat;
  for (ChatRow& row :
       select_rows<ChatRow>(connection, "FROM chat_lines WHERE game = ? ORDER BY number", game)) {
    chat.written[row.line.side] = row.nth;
    chat.lines.push_back(std::move(row.line));
  }
  return chat;
}

}  // namespace crownhead::db
