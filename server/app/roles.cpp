#include "server/app/roles.hpp"

#include "db/meta.hpp"
#include "server/api/status_routes.hpp"
#include "server/app/backend.hpp"
#include "server/cluster/bot_worker.hpp"
#include "server/cluster/far_bots.hpp"
#include "server/cluster/gateway.hpp"
#include "server/cluster/hub.hpp"
#include "server/net/asio_loop.hpp"
#include "server/net/clock_setter.hpp"
#include "server/net/control_listener.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {
namespace {

using Page = std::span<const PageFile>;

std::optional<protocol::Refusal> trouble_of(const Bus* bus) {
  if (bus == nullptr || bus->connected()) return std::nullopt;
  return protocol::Refusal{protocol::Code::unavailable, "cluster.no_nats"_key};
}

std::unique_ptr<Bus> core_bus(Loop& loop, const Settings& settings) {
  auto bus = std::make_unique<Bus>(loop, settings);
  if (bus->is_served(Subjects{settings.cluster.name}.core()))
    throw Bus::Error{"another core of the cluster " + settings.cluster.name + " is running on it"};
  return bus;
}

/// The rooms and the database. With a bus, they serve gateways too, and leave the thinking to workers.
class CoreRole final : public Role {
 public:
  CoreRole(AsioLoop& loop, const Settings& settings, Page page, std::unique_ptr<Bus> bus)
      : bus_(std::move(bus)),
        core_(settings, loop, bus_ ? std::make_unique<FarBots>(*bus_, loop, settings) : nullptr) {
    try {
      control_.emplace(loop, settings.db, core_.api.commands);
    } catch (const std::exception& error) {
      log::warn(std::string{"Commands that change the database will need the server stopped: "} +
                error.what());
    }
    Api& api = core_.api;
    add_socket_route(api.routes);
    add_status_routes(api.routes, settings, {[this] { return trouble(); }, [this] { measure(); }});
    api.routes.set_page(page_handler(page, settings.web_dir));
    if (bus_)
      hub_.emplace(*bus_, core_.settings, loop, core_.database->store, core_.clock, core_.online,
                   core_.topics, api);
    core_.startup.run();
    clock_setter_.emplace(loop, core_.clock, core_.games);
  }

  const Router& router() const override { return core_.api.routes; }
  SocketService* sockets() override { return &core_.api.requests; }

  std::string setup_path() const override { return core_.clubs.setup.path(); }

  /// It also stores the time at which the clocks stop.
  void finish_work(const std::function<void()>& done) override {
    core_.database->store.write(
        [now = core_.clock.now()](db::Connection& connection) { db::save_play_time(connection, now); },
        [done](const auto&) { done(); });
  }

  void say_goodbye() override {
    if (hub_) hub_->say_goodbye();
    control_.reset();
  }

 private:
  std::optional<protocol::Refusal> trouble() const {
    return core_.database->store.healthy() ? trouble_of(bus_.get()) : protocol::unavailable();
  }

  void measure() const {
    metrics::set(metrics::Level::players, core_.online.player_count());
    metrics::set(metrics::Level::games, core_.games.all().size());
    metrics::set(metrics::Level::long_games, core_.games.long_games().size());
    metrics::set(metrics::Level::bot_queue, core_.bots->backlog());
  }

  std::unique_ptr<Bus> bus_;
  Backend core_;
  std::optional<ControlListener> control_;
  std::optional<Hub> hub_;
  std::optional<ClockSetter> clock_setter_;
};

class GatewayRole final : public Role {
 public:
  GatewayRole(Loop& loop, const Settings& settings, Page page)
      : bus_(loop, settings), gateway_(bus_, loop, settings), gate_(settings), router_(settings, gate_) {
    // The core judges who may call these.
    const auto forward = [this](const Call& call) { return gateway_.forward(call.request); };
    add_status_routes(router_, settings, {[this] { return gateway_.uplink().trouble(); }, [] {}});
    add_socket_route(router_);
    router_.add("POST", "/api/v1/import", Access::outsider, forward).most_body_bytes =
        settings.limits.import_bytes;
    router_.add("POST", "/api/v1/members/import", Access::outsider, forward).most_body_bytes =
        most_member_list_bytes;
    router_.add("PUT", "/api/v1/site/logo", Access::outsider, forward).most_body_bytes = most_logo_bytes;
    for (const auto& [method, path] : large_tournament_routes)
      router_.add(method, path, Access::outsider, forward).most_body_bytes = most_tournament_bytes;
    router_.set_rest_of_api(forward);
    router_.set_page(page_handler(page, settings.web_dir));
  }

  const Router& router() const override { return router_; }
  SocketService* sockets() override { return &gateway_; }
  void say_goodbye() override { gateway_.uplink().say_goodbye(); }

 private:
  Bus bus_;
  Gateway gateway_;
  Gate gate_;
  Router router_;
};

class WorkerRole final : public Role {
 public:
  WorkerRole(Loop& loop, const Settings& settings)
      : bus_(loop, settings), worker_(bus_, loop, settings), gate_(settings), router_(settings, gate_) {
    add_status_routes(router_, settings,
                      {[this] { return trouble_of(&bus_); },
                       [this] { metrics::set(metrics::Level::bot_queue, worker_.backlog()); }});
  }

  const Router& router() const override { return router_; }
  SocketService* sockets() override { return nullptr; }
  void say_goodbye() override { worker_.say_goodbye(); }

 private:
  Bus bus_;
  BotWorker worker_;
  Gate gate_;
  Router router_;
};

std::unique_ptr<Role> make_role(AsioLoop& loop, const Settings& settings, Page page) {
  if (settings.role == "gateway") return std::make_unique<GatewayRole>(loop, settings, page);
  if (settings.role == "bots") return std::make_unique<WorkerRole>(loop, settings);
  return std::make_unique<CoreRole>(loop, settings, page,
                                    settings.role == "core" ? core_bus(loop, settings) : nullptr);
}

}  // namespace

rules::Checked<std::unique_ptr<Role>, std::string> start_role(AsioLoop& loop, const Settings& settings,
                                                              Page page) try {
  if (auto problem = unfit_to_serve(settings)) return *problem;
  return make_role(loop, settings, page);
} catch (const db::Error& error) {
  return "Cannot open the database " + settings.db + ": " + error.what() + ".";
} catch (const Bus::Error& error) {
  return std::string{"Cannot use NATS: "} + error.what() + ".";
}

}  // namespace crownhead::server
