#include "server/api/socket_api.hpp"

#include <optional>
#include <utility>

#include "protocol/plain_move.hpp"
#include "rules/quote.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t most_held_back = 200;

}  // namespace

std::function<Ok(std::string)> ok_with(const char* field) {
  return [field](std::string value) {
    return [field, value = std::move(value)](protocol::JsonWriter& out) { out.field(field, value); };
  };
}

void SocketApi::on_text(Client& client, std::string_view text) {
  if (client.held_back && client.held_back->size() < most_held_back) {
    client.held_back->emplace_back(text);
    return;
  }
  const auto flood = count_message(client, settings_, loop_.now());
  if (auto move = client.player && !flood ? protocol::read_plain_move(text) : std::nullopt) {
    return on_plain_move(client, std::move(move->act),
                         [reply = Reply{client, std::move(move->id)}](const std::optional<Refusal>& refusal) {
                           refusal ? reply.refuse(*refusal) : reply.ok();
                         });
  }
  protocol::Envelope request = read_envelope(text, settings_.limits);
  const Reply reply{client, request.id};
  auto task = flood ? *flood : task_for(client, request);
  if (!task) return reply.refuse(task.error());
  const bool greets = request.type == "hello";
  if (greets) client.held_back.emplace();
  std::move(*task).start([this, reply, greets](const Answer<Ok>& ok) {
    ok ? reply.ok(*ok) : reply.refuse(ok.error());
    if (Client* greeted = greets ? reply.client.get() : nullptr) after_hello(*greeted);
  });
}

Answer<Task<Ok>> SocketApi::task_for(Client& client, protocol::Envelope& request) const {
  if (const auto& fault = request.fields.refusal()) return *fault;
  const auto found = requests_.find(request.type);
  if (found == requests_.end())
    return bad_request("socket.unknown_type"_key, {{"type", rules::quote(request.type)}});
  if (request.type == "hello" && (client.player || client.held_back))
    return not_allowed("socket.second_hello"_key);
  if (request.type != "hello" && !client.player)
    return Refusal{Code::hello_required, "socket.hello_first"_key};
  const Caller caller{client.player, client.session, client.address, client, client.role};
  if (auto refusal = gate_.judge(found->second.access, caller)) return *refusal;
  Task<Ok> task = found->second.handler(caller, request.fields);
  if (const auto& fault = request.fields.refusal()) return *fault;
  return task;
}

void SocketApi::after_hello(Client& client) {
  for (const auto& listener : online_.on_arrival) {
    if (client.player) listener(client);
  }
  const auto held_back = std::exchange(client.held_back, std::nullopt);
  for (const std::string& text : *held_back) on_text(client, text);
}

void SocketApi::on_responsiveness(Client& client) {
  for (const auto& [id, game] : client.games) game->recheck_presence();
}

void SocketApi::send_heartbeat(Client& client) {
  client.send(share(protocol::heartbeat_message([&](protocol::JsonWriter& out) {
    for (const auto& [id, game] : client.games) out.field(id, game->glimpse().seq);
  })));
}

void SocketApi::on_close(Client& client) {
  client.connected = false;
  for (const auto& [id, game] : std::exchange(client.games, {})) game->remove(client);
  if (!client.player) return;
  online_.remove(client);
  for (const auto& listener : online_.on_departure) listener(client);
}

}  // namespace crownhead::server
