#include "server/cluster/broadcaster.hpp"

#include "server/cluster/far_client.hpp"

namespace crownhead::server {

void Broadcaster::tell(Mark mark, const Message& message, const Client* except) {
  const std::string& topic = mark.topic;
  const auto found = channels_.find(topic);
  if (found == channels_.end()) return;
  Channel& channel = found->second;
  const auto* far = dynamic_cast<const FarClient*>(except);
  const Broadcast broadcast{++channel.count, mark.seq, far != nullptr ? far->number() : 0, *message};
  std::string payload = encode(broadcast);
  const auto subject = payload.size() <= bus_.most_payload() ? subjects_.topic(topic) : std::nullopt;
  for (const auto& [link, watcher] : channel.watchers) {
    // What was said on the link before, such as a newcomer's snapshot, must arrive before.
    link->flush();
    if (!watcher.confirmed || !subject) link->send(Frame::broadcast, topic, broadcast);
  }
  if (subject) bus_.publish(*subject, std::move(payload));
}

void Broadcaster::add(const std::string& topic, Link& link) {
  Channel& channel = channels_[topic];
  Watcher& watcher = channel.watchers[&link];
  if (watcher.followers++ > 0) return;
  watcher.subscription = ++subscriptions_;
  link.send(Frame::subscribe, topic, watcher.subscription, channel.count);
}

void Broadcaster::remove(const std::string& topic, Link& link) {
  auto& watchers = channels_.at(topic).watchers;
  if (--watchers.at(&link).followers > 0) return;
  link.send(Frame::unsubscribe, topic);
  // The count may start again with the next follower, and the gateway must not take that for a repeat.
  link.flush();
  watchers.erase(&link);
  if (watchers.empty()) channels_.erase(topic);
}

void Broadcaster::confirm(const std::string& topic, Link& link, std::uint64_t subscription) {
  const auto channel = channels_.find(topic);
  if (channel == channels_.end()) return;
  const auto found = channel->second.watchers.find(&link);
  if (found != channel->second.watchers.end() && found->second.subscription == subscription)
    found->second.confirmed = true;
}

void Broadcaster::refresh(const std::string& topic, Link& link, const Answer<Snapshot>& snapshot) {
  if (const auto channel = channels_.find(topic); channel != channels_.end())
    link.send(Frame::refreshed, topic, channel->second.count, snapshot ? snapshot->seq : 0,
              snapshot ? *snapshot->message : "");
}

void Broadcaster::send_counts() {
  for (const auto& [topic, channel] : channels_) {
    for (const auto& [link, watcher] : channel.watchers) link->send(Frame::count, topic, channel.count);
  }
}

}  // namespace crownhead::server
