#include "server/api/socket_service.hpp"

#include <chrono>
#include <optional>

#include "server/runtime/metrics.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {

std::optional<Refusal> count_message(Client& client, const Settings& settings, Millis now) {
  const int limit = settings.limits.messages_in_20_seconds;
  // A client behind a relay has been counted by its gateway.
  if (client.relay() != nullptr ||
      client.message_rate.take(settings.rate(limit, std::chrono::seconds{20}), now))
    return std::nullopt;
  return over_limit("limit.messages"_key, limit);
}

void refuse_binary(Client& client, const Settings& settings, Millis now) {
  const auto flood = count_message(client, settings, now);
  Reply{client}.refuse(flood ? *flood : bad_request("socket.binary"_key));
}

void Reply::ok(const protocol::ExtraFields& extra) const {
  if (Client* to = id.empty() ? nullptr : client.get())
    to->answer(id, true, share(protocol::ok_message(id, extra)));
}

void Reply::refuse(const Refusal& refusal) const {
  Client* to = client.get();
  if (to == nullptr) return;
  metrics::count_refusal(refusal.code);
  to->answer(id, false, share(protocol::error_message(id, refusal)));
}

}  // namespace crownhead::server
