// A gateway's side of spectating: one subscription for each game, fanned out to its sockets.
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

  void add(const std::string& game, SocketNumber number, Client& client);
  void remove(const std::string& game, SocketNumber number);
  /// The `seq` that the game's spectators were last told. Null if the game has no gallery.
  std::int64_t* seq_of(const std::string& game);

 private:
  struct Gallery {
    std::unordered_map<SocketNumber, Client*> spectators;
    std::uint64_t count = 0;
    std::int64_t seq = 0;
    /// A broadcast was lost, and all are held back until a fresh state comes.
    bool stale = false;
    std::unique_ptr<Bus::Subscription> subscription;
  };

  void subscribe(const std::string& game, Decoder& in);
  void on_broadcast(const std::string& game, Gallery& gallery, const Broadcast& broadcast);
  void refresh(const std::string& game, Gallery& gallery);
  static void tell(Gallery& gallery, std::string_view text, SocketNumber except);

  Bus& bus_;
  Subjects subjects_;
  Link& link_;
  std::unordered_map<std::string, Gallery> galleries_;
};

}  // namespace crownhead::server
