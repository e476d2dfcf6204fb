// The open seeks, and which two of them make a game. It knows no socket or clock.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "db/records.hpp"
#include "protocol/requests.hpp"

namespace crownhead::server {

class Client;

struct OpenSeek {
  /// Rises with each new seek.
  std::uint64_t number = 0;
  Client* client = nullptr;
  std::string player;
  protocol::Terms terms;
  /// Absent for a guest.
  std::optional<db::SeatRating> rating;
  rules::Millis since{};
  /// False until the player's rating has been read: only then is the seek listed and paired.
  bool ready = false;
  /// The ids of those whom its player has blocked.
  std::unordered_set<std::string> blocked;
};

class SeekBook {
 public:
  /// Gives the seek its number. The reference lasts until the seek is removed.
  OpenSeek& add(OpenSeek seek);
  void remove(std::uint64_t number);

  OpenSeek* find(std::uint64_t number);
  std::vector<const OpenSeek*> of_player(const std::string& player) const;
  const std::map<std::uint64_t, OpenSeek>& all() const { return seeks_; }

  /// Another player's seek on the same terms, the nearest in rating and then the oldest.
  ///
  /// In a rated game, two established ratings may be 300 apart at first, and 20 more for each second that the
  /// later of the two has waited. So on a small server everybody finds a game in the end.
  const OpenSeek* best_match(const OpenSeek& seek, rules::Millis now) const;

 private:
  using Index = std::unordered_map<std::string, std::vector<const OpenSeek*>>;

  std::uint64_t last_number_ = 0;
  std::map<std::uint64_t, OpenSeek> seeks_;
  Index by_player_;
  Index by_terms_;
};

}  // namespace crownhead::server
