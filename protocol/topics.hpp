// How topics are named, and the requests that follow and leave them.
//
// A game is `game.ID`, which `watch` follows and `leave` leaves. Any other topic is `KIND` or `KIND.ID`. The
// request of type KIND follows it, with the ID in the field KIND, and leaves it if it says `"on":false`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/requests.hpp"

namespace crownhead::protocol {

std::string game_topic(std::string_view id);
/// Nothing if the topic is no game.
std::optional<std::string_view> game_of(std::string_view topic);

/// The request that follows a topic. `id` is JSON text, as in `Envelope`.
std::string follow_request(std::string_view topic, std::string_view id);

struct TopicWish {
  std::string topic;
  bool on;
};
/// What a gateway must remember of a request whether or not the core hears it: that it leaves a topic, or
/// asks for the lobby or for notices.
std::optional<TopicWish> topic_wish(Envelope& request);

}  // namespace crownhead::protocol
