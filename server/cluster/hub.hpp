// The core's end of the links: it turns what gateways send into clients and HTTP requests.
#pragma once

#include <map>
#include <memory>

#include "server/api/api.hpp"
#include "server/cluster/broadcaster.hpp"
#include "server/live/play_clock.hpp"

namespace crownhead::server {

/// Destroy it only once the loop has stopped.
class Hub {
 public:
  Hub(Bus& bus, const Settings& settings, Loop& loop, const db::Store& store, PlayClock& clock,
      const Online& online, const Topics& topics, Api& api);
  ~Hub();

  /// Tells the gateways that the core is stopping, and takes nothing more from them.
  void say_goodbye();

 private:
  struct Gateway;

  void tick();
  void on_message(std::string_view message);
  void drop(const std::string& id, const std::string& why);

  void on_frame(Gateway& gateway, Frame kind, Decoder& in);
  void on_socket_frame(Gateway& gateway, Frame kind, Decoder& in);
  void serve_http(Gateway& gateway, Decoder& in);
  void refresh(Gateway& gateway, const std::string& topic);

  Bus& bus_;
  const Settings& settings_;
  Loop& loop_;
  const db::Store& store_;
  PlayClock& clock_;
  const Online& online_;
  const Topics& topics_;
  SocketService& api_;
  const Router& router_;
  Subjects subjects_;
  Broadcaster broadcaster_;
  std::map<std::string, std::shared_ptr<Gateway>, std::less<>> gateways_;
  /// How long NATS has been there with no gateway lost, counted in ticks.
  Millis connected_for_{};
  /// The gateways that fell silent with sockets open. Clocks wait a while for those to come back.
  std::map<std::string, Millis> awaited_until_;
  std::unique_ptr<Bus::Subscription> subscription_;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
