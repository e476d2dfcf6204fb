#include "protocol/topics.hpp"

#include <optional>

#include "protocol/events.hpp"

namespace crownhead::protocol {
namespace {

constexpr std::string_view game_prefix = "game.";

}  // namespace

std::string game_topic(std::string_view id) { return std::string{game_prefix}.append(id); }

std::optional<std::string_view> game_of(std::string_view topic) {
  return topic.starts_with(game_prefix) ? std::optional{topic.substr(game_prefix.size())} : std::nullopt;
}

std::string follow_request(std::string_view topic, std::string_view id) {
  const std::string_view kind = topic.substr(0, topic.find('.'));
  JsonWriter out = begin_event(game_of(topic) ? "watch" : kind);
  if (kind != topic) out.field(kind, topic.substr(kind.size() + 1));
  return out.key("id").raw(id).end_object().take();
}

std::optional<TopicWish> topic_wish(Envelope& request) {
  const std::string& type = request.type;
  if (type == "leave") return TopicWish{game_topic(request.fields.text("game").value_or("")), false};
  const bool on = request.fields.flag("on").value_or(true);
  if (type == "lobby" || type == "notices") return TopicWish{type, on};
  const auto id = request.fields.text(type);
  return on ? std::nullopt : std::optional{TopicWish{id ? type + "." + *id : type, false}};
}

}  // namespace crownhead::protocol
