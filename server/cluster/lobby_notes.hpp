// The seeks and challenges that one socket has open, as far as its gateway has seen.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "protocol/requests.hpp"

namespace crownhead::server {

/// They live in the core's memory and end with the link, while the socket stays open. So the gateway has to
/// say that they have ended.
class LobbyNotes {
 public:
  void on_request(const protocol::Request& request);
  /// An event or an answer.
  void on_message(std::string_view message);

  bool follows_lobby() const { return follows_lobby_; }
  bool follows_notices() const { return follows_notices_; }
  /// The events that end all that is open.
  std::vector<std::string> end_all();

 private:
  bool follows_lobby_ = false;
  bool follows_notices_ = false;
  std::set<std::string> seeks_;
  /// The event that announced each.
  std::map<std::string, std::string> challenges_;
};

}  // namespace crownhead::server
