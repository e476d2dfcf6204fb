// A gateway's side of a crowd: one subscription for each topic, fanned out to its sockets.
#pragma once

#include <string>
#include <unordered_map>

#include "server/cluster/bus.hpp"
#include "server/cluster/link.hpp"
#include "server/cluster/subjects.hpp"
#include "server/live/client.hpp"

namespace crownhead::server {

/// The core says when each subscription begins and ends: see `Broadcaster`. It lasts as long as its link.
class Galleries {
 public:
  Galleries(Bus& bus, Subjects subjects, Link& link)
      : bus_(bus), subjects_(std::move(subjects)), link_(link) {}

  /// False if the frame is not about a gallery.
  bool on_frame(Frame kind, Decoder& in);

  void add(const std::string& topic, SocketNumber number, Client& client);
  void remove(const std::string& topic, SocketNumber number);
  /// The `seq` that the topic's followers were last told. Null if the topic has no gallery.
  std::int64_t* seq_of(const std::string& topic);

 private:
  struct Gallery {
    std::unordered_map<SocketNumber, Client*> followers;
    std::uint64_t count = 0;
    std::int64_t seq = 0;
    /// A broadcast was lost, and all are held back until a fresh snapshot comes.
    bool stale = false;
    std::unique_ptr<Bus::Subscription> subscription;
  };

  void subscribe(const std::string& topic, Decoder& in);
  void on_broadcast(const std::string& topic, Gallery& gallery, const Broadcast& broadcast);
  void refresh(const std::string& topic, Gallery& gallery);
  static void tell(Gallery& gallery, const Broadcast& broadcast);

  Bus& bus_;
  Subjects subjects_;
  Link& link_;
  std::unordered_map<std::string, Gallery> galleries_;
};

}  // namespace crownhead::server
