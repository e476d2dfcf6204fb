// A gateway: it holds sockets, and passes what they say to the core.
#pragma once

#include <map>
#include <unordered_map>

#include "protocol/topics.hpp"
#include "server/api/socket_service.hpp"
#include "server/cluster/galleries.hpp"
#include "server/cluster/uplink.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

/// It stores nothing, and never reads what the core sends. It remembers of each socket only what it takes to
/// introduce it to the core again: after any break of the link, it says `hello` and follows the socket's
/// topics on its behalf.
///
/// Destroy it only once the loop has stopped.
class Gateway final : public SocketService {
 public:
  Gateway(Bus& bus, Loop& loop, const Settings& settings);

  void on_text(Client& client, std::string_view text) override;
  void on_binary(Client& client) override;
  void on_responsiveness(Client& client) override;
  void send_heartbeat(Client& client) override;
  void on_close(Client& client) override;

  /// Has the core answer a request.
  Task<HttpResponse> forward(const HttpRequest& request);
  Uplink& uplink() { return uplink_; }

 private:
  struct Followed {
    /// `no` while the core does not know of it.
    Following how = Following::no;
    /// The last that the socket was told. In a crowd, it is that of the gallery.
    std::int64_t seq = 0;
    /// The socket has asked to leave it.
    bool leaving = false;
  };
  struct Socket {
    Client* client;
    SocketNumber number;
    /// Whether the core has heard of it over the present link.
    bool introduced = false;
    bool has_played = false;
    std::string token;
    std::map<std::string, Followed, std::less<>> topics;
    /// The ids of the requests that the core has yet to answer.
    std::vector<std::string> unanswered;
    /// And the number of the gateway's own.
    std::size_t resuming = 0;
    /// What to tell it if the link breaks: see `Client::set_farewell`.
    std::map<std::string, Message> farewells;
  };

  void on_up();
  void on_down();
  void on_frame(Frame kind, Decoder& in);
  void on_socket_frame(Socket& socket, Frame kind, Decoder& in);

  Socket& socket_of(Client& client);
  static void note(Socket& socket, const protocol::TopicWish& wish);
  void pass_on(Socket& socket, std::string_view request);
  void resume_some();
  void resume(Socket& socket);
  void on_answer(Socket& socket, const std::string& id, bool ok, std::string text);
  std::int64_t& seq_of(const std::string& topic, Followed& followed);

  Bus& bus_;
  Loop& loop_;
  const Settings& settings_;
  std::unordered_map<const Client*, Socket> sockets_;
  std::unordered_map<SocketNumber, Socket*> by_number_;
  SocketNumber last_number_;
  /// They are taken a few at a time, as all their states at once could overflow NATS.
  std::vector<SocketNumber> to_resume_;
  std::size_t resuming_ = 0;
  Message last_event_;
  std::map<std::uint64_t, Then<HttpResponse>> http_requests_;
  std::uint64_t last_http_request_ = 0;
  Uplink uplink_;
  /// Only while the link is up.
  std::optional<Galleries> galleries_;
  /// How the ids of the gateway's own requests begin, as JSON. No client can guess it.
  std::string own_id_;
};

}  // namespace crownhead::server
