#include "server/api/socket_service.hpp"

#include "server/runtime/over_limit.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {
namespace {

std::optional<protocol::Refusal> count_message(Client& client, const Settings& settings, Millis now) {
  const int limit = settings.limits.messages_in_20_seconds;
  // A client behind a relay has been counted by its gateway.
  if (client.relay() != nullptr ||
      client.message_rate.take(settings.rate(limit, std::chrono::seconds{20}), now))
    return std::nullopt;
  return over_limit("messages", limit, " in 20 seconds");
}

}  // namespace

protocol::Envelope read_request(Client& client, std::string_view text, const Settings& settings, Millis now) {
  protocol::Envelope envelope = parse_request(text, settings.limits);
  if (auto refusal = count_message(client, settings, now)) envelope.request = std::move(*refusal);
  return envelope;
}

protocol::Refusal refuse_binary(Client& client, const Settings& settings, Millis now) {
  return count_message(client, settings, now)
      .value_or(
          protocol::Refusal{protocol::Code::bad_request, "Send JSON in text frames, not in binary ones."});
}

}  // namespace crownhead::server
