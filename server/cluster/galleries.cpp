#include "server/cluster/galleries.hpp"

#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {

bool Galleries::on_frame(Frame kind, Decoder& in) {
  if (kind < Frame::subscribe || kind > Frame::refreshed) return false;
  const auto topic = in.take<std::string>();
  if (kind == Frame::subscribe) subscribe(topic, in);
  const auto found = galleries_.find(topic);
  if (found == galleries_.end()) return true;
  Gallery& gallery = found->second;

  if (kind == Frame::unsubscribe) {
    galleries_.erase(found);
  } else if (kind == Frame::broadcast) {
    on_broadcast(topic, gallery, in.take<Broadcast>());
  } else if (kind == Frame::count) {
    if (in.take<std::uint64_t>() > gallery.count) refresh(topic, gallery);
  } else if (kind == Frame::refreshed) {
    in(gallery.count);
    gallery.stale = false;
    const auto seq = in.take<std::int64_t>();
    const auto snapshot = in.take<std::string>();
    // Without one, the heartbeat shows the followers a gap, and they ask for themselves.
    snapshot.empty() ? void(++gallery.seq) : tell(gallery, {gallery.count, seq, 0, snapshot});
  }
  return true;
}

void Galleries::subscribe(const std::string& topic, Decoder& in) {
  const auto number = in.take<std::uint64_t>();
  galleries_.erase(topic);
  Gallery& gallery = galleries_[topic];
  in(gallery.count);
  const auto subject = subjects_.topic(topic);
  // Until the core hears of a subscription, it sends the broadcasts over the link.
  if (!subject || bus_.short_of_subscriptions()) return;
  gallery.subscription = bus_.subscribe(*subject, [this, topic, &gallery](std::string_view message) {
    try {
      on_broadcast(topic, gallery, Decoder{message}.take<Broadcast>());
    } catch (const Malformed& error) {
      log::warn(error.what());
    }
  });
  link_.send(Frame::subscribed, topic, number);
}

void Galleries::on_broadcast(const std::string& topic, Gallery& gallery, const Broadcast& broadcast) {
  if (gallery.stale || broadcast.count <= gallery.count) return;
  if (broadcast.count > gallery.count + 1) return refresh(topic, gallery);
  ++gallery.count;
  tell(gallery, broadcast);
}

void Galleries::refresh(const std::string& topic, Gallery& gallery) {
  if (std::exchange(gallery.stale, true)) return;
  metrics::count_resync();
  link_.send(Frame::refresh, topic);
}

void Galleries::tell(Gallery& gallery, const Broadcast& broadcast) {
  gallery.seq = broadcast.seq;
  const Message message = share(std::string{broadcast.text});
  for (const auto& [number, client] : gallery.followers) {
    if (number != broadcast.except) client->send(message);
  }
}

void Galleries::add(const std::string& topic, SocketNumber number, Client& client) {
  if (const auto found = galleries_.find(topic); found != galleries_.end())
    found->second.followers[number] = &client;
}

void Galleries::remove(const std::string& topic, SocketNumber number) {
  if (const auto found = galleries_.find(topic); found != galleries_.end())
    found->second.followers.erase(number);
}

std::int64_t* Galleries::seq_of(const std::string& topic) {
  const auto found = galleries_.find(topic);
  return found == galleries_.end() ? nullptr : &found->second.seq;
}

}  // namespace crownhead::server
