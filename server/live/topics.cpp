#include "server/live/topics.hpp"

#include <algorithm>

namespace crownhead::server {

void Crowd::add(Client& client) {
  if ((client.relay() != nullptr ? far_ : near_).insert(&client).second)
    client.on_following(topic_, Following::in_crowd);
}

bool Crowd::remove(Client& client) {
  const bool was_there = near_.erase(&client) + far_.erase(&client) > 0;
  if (was_there) client.on_following(topic_, Following::no);
  return was_there;
}

std::vector<Client*> Crowd::take_if(const std::function<bool(const Client&)>& wanted) {
  std::vector<Client*> taken;
  for (auto* clients : {&near_, &far_}) {
    std::ranges::copy_if(*clients, std::back_inserter(taken),
                         [&](const Client* client) { return wanted(*client); });
    for (Client* client : taken) clients->erase(client);
  }
  return taken;
}

void Crowd::tell(std::int64_t seq, const Message& message, const Client* except) const {
  for (Client* client : near_) {
    if (client != except) client->send(message);
  }
  if (!far_.empty()) (*far_.begin())->relay()->tell({topic_, seq}, message, except);
}

std::vector<ClientLink> Crowd::tell_far(std::int64_t seq, const Message& message) const {
  if (!far_.empty()) (*far_.begin())->relay()->tell({topic_, seq}, message, nullptr);
  std::vector<ClientLink> others;
  others.reserve(near_.size());
  for (Client* client : near_) others.emplace_back(*client);
  return others;
}

Task<Snapshot> Topics::snapshot(std::string topic) const {
  const std::string kind = topic.substr(0, topic.find('.'));
  const auto source = sources_.find(kind);
  if (source == sources_.end()) co_return protocol::unavailable();
  co_return co_await source->second(topic.erase(0, kind.size() + 1));
}

}  // namespace crownhead::server
