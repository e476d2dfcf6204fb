#include "server/cluster/galleries.hpp"

#include "server/runtime/log.hpp"

namespace crownhead::server {

bool Galleries::on_frame(Frame kind, Decoder& in) {
  if (kind < Frame::subscribe || kind > Frame::refreshed) return false;
  const auto game = in.take<std::string>();
  if (kind == Frame::subscribe) subscribe(game, in);
  const auto found = galleries_.find(game);
  if (found == galleries_.end()) return true;
  Gallery& gallery = found->second;

  if (kind == Frame::unsubscribe) {
    galleries_.erase(found);
  } else if (kind == Frame::broadcast) {
    on_broadcast(game, gallery, in.take<Broadcast>());
  } else if (kind == Frame::count) {
    if (in.take<std::uint64_t>() > gallery.count) refresh(game, gallery);
  } else if (kind == Frame::refreshed) {
    in(gallery.count);
    gallery.stale = false;
    // Without a state, the heartbeat shows the spectators a gap, and they ask for themselves.
    const auto state = in.take<std::optional<std::string_view>>();
    state ? tell(gallery, *state, 0) : void(++gallery.seq);
  }
  return true;
}

void Galleries::subscribe(const std::string& game, Decoder& in) {
  const auto number = in.take<std::uint64_t>();
  galleries_.erase(game);
  Gallery& gallery = galleries_[game];
  in(gallery.count);
  const auto subject = subjects_.game(game);
  // Until the core hears of a subscription, it sends the broadcasts over the link.
  if (!subject || bus_.short_of_subscriptions()) return;
  gallery.subscription = bus_.subscribe(*subject, [this, game, &gallery](std::string_view message) {
    try {
      on_broadcast(game, gallery, Decoder{message}.take<Broadcast>());
    } catch (const Malformed& error) {
      log::warn(error.what());
    }
  });
  link_.send(Frame::subscribed, game, number);
}

void Galleries::on_broadcast(const std::string& game, Gallery& gallery, const Broadcast& broadcast) {
  if (gallery.stale || broadcast.count <= gallery.count) return;
  if (broadcast.count > gallery.count + 1) return refresh(game, gallery);
  ++gallery.count;
  tell(gallery, broadcast.text, broadcast.except);
}

void Galleries::refresh(const std::string& game, Gallery& gallery) {
  if (std::exchange(gallery.stale, true)) return;
  metrics::count_resync();
  link_.send(Frame::refresh, game);
}

void Galleries::tell(Gallery& gallery, std::string_view text, SocketNumber except) {
  if (const auto stamp = protocol::stamp_of(text)) gallery.seq = stamp->seq;
  const Message message = share(std::string{text});
  for (const auto& [number, client] : gallery.spectators) {
    if (number != except) client->send(message);
  }
}

void Galleries::add(const std::string& game, SocketNumber number, Client& client) {
  if (const auto found = galleries_.find(game); found != galleries_.end())
    found->second.spectators[number] = &client;
}

void Galleries::remove(const std::string& game, SocketNumber number) {
  if (const auto found = galleries_.find(game); found != galleries_.end())
    found->second.spectators.erase(number);
}

std::int64_t* Galleries::seq_of(const std::string& game) {
  const auto found = galleries_.find(game);
  return found == galleries_.end() ? nullptr : &found->second.seq;
}

}  // namespace crownhead::server
