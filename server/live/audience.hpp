// The clients that follow one game: who is there, and what they say.
#pragma once

#include <string>
#include <vector>

#include "db/chat.hpp"
#include "server/live/room.hpp"
#include "server/live/topics.hpp"

namespace crownhead::server {

/// Every `room` passed in must be in a state that is on disk.
class Audience {
 public:
  struct ChatLine {
    db::Player player;
    std::string text;
    bool by_player;
    bool after_game;
  };

  /// The players count as gone from `now` until they show up.
  Audience(const std::string& game, Instant now);

  void add(Client& client, const Room& room);
  void remove(Client& client);
  /// Tells players from spectators anew, after a seating.
  void reseat(const Room& room);

  bool empty() const { return players_.empty() && spectator_count() == 0; }
  std::size_t spectator_count() const { return spectators_.size(); }
  const std::vector<Client*>& players() const { return players_; }
  bool is_player(const Client& client) const;

  void tell_all(std::int64_t seq, const Message& message, const Client* except = nullptr) const;
  void tell_state(const Room& room, Instant now) const;
  /// Tells everyone again all that a client counts down by itself.
  void tell_times(const Room& room, Instant now) const;
  /// Tells one client all that a newcomer needs: the state, who is there, and the recent chat.
  void welcome(Client& client, const Room& room, Instant now) const;

  /// Tells everyone who is there, if that changed. In a crowd, a change in the number of spectators waits
  /// for a call with `flush`, so that a thousand arrivals do not cost a million messages.
  void update_presence(const Room& room, Instant now, bool flush, const Client* except = nullptr);
  /// How long each side has been gone.
  rules::BySide<Millis> away(Instant now) const;

  /// Players talk among themselves, and so do spectators. The players hear the spectators once the game is
  /// over.
  void chat(const db::Player& from, bool by_player, const std::string& text, const Room& room);
  /// Takes the players' stored lines in place of those in memory.
  void recall(const db::Chat& stored, const Room& room);
  /// The last lines, as a player or a spectator has heard them.
  std::vector<ChatLine> chat_heard(bool by_player) const;
  /// How many stored lines a side has written.
  int lines_written_by(Side side) const { return written_[side]; }

 private:
  void tell(Client& client, const Room& room, std::string event) const;
  std::optional<Millis> claim_in(const Room& room, Side side, Instant now) const;
  std::string presence_message(const Room& room, Instant now) const;
  static bool hears(const ChatLine& line, bool is_player) {
    return line.by_player == is_player || line.after_game;
  }

  std::vector<Client*> players_;
  Crowd spectators_;
  /// Nothing while that side is there.
  rules::BySide<std::optional<Instant>> away_since_;
  rules::BySide<bool> claimable_told_{};
  std::size_t spectators_told_ = 0;
  /// The last lines, for those who reconnect.
  std::vector<ChatLine> recent_chat_;
  rules::BySide<int> written_{};
};

}  // namespace crownhead::server
