#include "server/cluster/lobby_notes.hpp"

#include <utility>

#include "protocol/events.hpp"
#include "protocol/fields.hpp"

namespace crownhead::server {
namespace {

constexpr std::string_view open_ending = R"("status":"open"})";

std::optional<std::string> text_in(std::string_view message, std::string_view field) {
  constexpr int any_depth = 100;
  return protocol::Fields::parse(message, any_depth).text(field);
}

}  // namespace

void LobbyNotes::on_request(const protocol::Request& request) {
  if (const auto* follow = get_if<protocol::FollowLobby>(&request)) follows_lobby_ = follow->on;
  if (const auto* follow = get_if<protocol::FollowNotices>(&request)) follows_notices_ = follow->on;
  if (const auto* cancel = get_if<protocol::CancelSeek>(&request))
    cancel->seek ? void(seeks_.erase(*cancel->seek)) : seeks_.clear();
}

void LobbyNotes::on_message(std::string_view message) {
  if (message.starts_with(R"({"type":"ok")") && message.find(R"("seek":)") != std::string_view::npos) {
    if (auto seek = text_in(message, "seek")) seeks_.insert(std::move(*seek));
  } else if (message.starts_with(R"({"type":"seek_ended")")) {
    seeks_.erase(text_in(message, "seek").value_or(""));
  } else if (message.starts_with(R"({"type":"challenge")")) {
    const std::string id = text_in(message, "challenge").value_or("");
    // A kept challenge outlives the link. A name cannot pass for the field, as its quotes are escaped.
    const bool passing =
        message.ends_with(open_ending) && message.find(R"("kept":true)") == std::string_view::npos;
    passing ? void(challenges_[id] = message) : void(challenges_.erase(id));
  }
}

std::vector<std::string> LobbyNotes::end_all() {
  std::vector<std::string> events;
  for (const std::string& seek : std::exchange(seeks_, {}))
    events.push_back(protocol::begin_event("seek_ended").field("seek", seek).end_object().take());
  for (const auto& [id, event] : std::exchange(challenges_, {}))
    events.push_back(event.substr(0, event.size() - open_ending.size()) + R"("status":"cancelled"})");
  return events;
}

}  // namespace crownhead::server
