// A socket on a gateway, as the core's game code sees it.
#pragma once

#include <unordered_set>

#include "server/cluster/broadcaster.hpp"

namespace crownhead::server {

class FarClient final : public Client {
 public:
  /// What the clients of one gateway share. It must last as long as they are `connected`.
  struct Way {
    Link& link;
    Broadcaster& broadcaster;
    /// An event for both players crosses the link once.
    Message last_event;
  };

  FarClient(Way& way, SocketNumber number) : way_(way), number_(number) {}

  SocketNumber number() const { return number_; }
  /// Whether the core has closed it, and the gateway has yet to say that it is gone.
  bool closing() const { return closing_; }

  void send(const Message& message) override {
    if (!connected) return;
    if (message == way_.last_event) return way_.link.send(Frame::same_event, number_);
    way_.last_event = message;
    way_.link.send(Frame::event, number_, *message);
  }

  void tell(Mark mark, const Message& message) override {
    if (connected) way_.link.send(Frame::mark, number_, mark.topic, mark.seq);
    send(message);
  }
  void answer(std::string_view id, bool ok, const Message& message) override {
    way_.link.send(Frame::answer, number_, id, ok, *message);
  }
  void set_farewell(const std::string& about, const Message& event) override {
    if (connected) way_.link.send(Frame::farewell, number_, about, event ? *event : "");
  }

  void close(int code, std::string_view reason) override {
    closing_ = true;
    if (connected) way_.link.send(Frame::close, number_, code, reason);
  }

  Relay* relay() override { return &way_.broadcaster; }
  void on_greeted(const std::string& token) override { way_.link.send(Frame::greeted, number_, token); }

  void on_following(const std::string& topic, Following how) override {
    if (how == Following::in_crowd && watching_.insert(topic).second) way_.broadcaster.add(topic, way_.link);
    if (connected) way_.link.send(Frame::following, number_, topic, how);
    if (how != Following::in_crowd && watching_.erase(topic) > 0) way_.broadcaster.remove(topic, way_.link);
  }

 private:
  Way& way_;
  SocketNumber number_;
  bool closing_ = false;
  std::unordered_set<std::string> watching_;
};

}  // namespace crownhead::server
