#include "server/cluster/hub.hpp"

#include "server/cluster/far_client.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {

using namespace std::chrono_literals;

namespace {

/// A page gives its socket up after nine silent seconds, and then needs a moment to find another gateway.
constexpr Millis time_to_change_gateway = 12s;

}  // namespace

struct Hub::Gateway : std::enable_shared_from_this<Gateway> {
  Gateway(Hub& hub, const std::string& id, const std::string& subject, std::uint64_t number)
      : link(hub.loop_,
             {id, number,
              [&bus = hub.bus_, subject](std::string bytes) { bus.publish(subject, std::move(bytes)); },
              [&hub, this](Frame kind, Decoder& in) { hub.on_frame(*this, kind, in); }}),
        way{link, hub.broadcaster_} {}

  Link link;
  FarClient::Way way;
  std::unordered_map<SocketNumber, std::shared_ptr<FarClient>> clients;
  /// Why the link is to be dropped, once its message has been read.
  std::string end;
};

Hub::Hub(Bus& bus, const Settings& settings, Loop& loop, const db::Store& store, PlayClock& clock,
         const Online& online, const Topics& topics, Api& api)
    : bus_(bus),
      settings_(settings),
      loop_(loop),
      store_(store),
      clock_(clock),
      online_(online),
      topics_(topics),
      api_(api.requests),
      router_(api.routes),
      subjects_(settings.cluster.name),
      broadcaster_(bus, subjects_),
      subscription_(
          bus.subscribe(subjects_.core(), [this](std::string_view message) { on_message(message); })) {
  tick();
}

Hub::~Hub() = default;

void Hub::say_goodbye() {
  subscription_.reset();
  ticker_.reset();
  for (const auto& [id, gateway] : gateways_) {
    gateway->link.send(Frame::goodbye);
    gateway->link.flush();
  }
}

void Hub::tick() {
  ticker_ = loop_.after(link_tick, [this] { tick(); });
  const std::chrono::seconds timeout{settings_.cluster.timeout_seconds};
  connected_for_ = bus_.connected() ? connected_for_ + link_tick : 0ms;

  std::vector<std::string> silent;
  bool heard = false;
  bool players_cut_off = false;
  for (const auto& [id, gateway] : gateways_) {
    gateway->link.send(Frame::pulse, store_.healthy());
    const Millis silence = gateway->link.tick();
    const bool is_heard = silence <= 3 * link_tick && bus_.connected();
    heard |= is_heard;
    players_cut_off |= !is_heard && !gateway->clients.empty();
    if (silence <= timeout && bus_.connected()) continue;
    silent.push_back(id);
    if (!gateway->clients.empty()) awaited_until_[id] = loop_.now() + time_to_change_gateway;
  }
  if (connected_for_ % 1s == 0ms) broadcaster_.send_counts();
  for (const std::string& id : silent) drop(id, "fell silent");
  if (!silent.empty()) connected_for_ = 0ms;
  std::erase_if(awaited_until_, [&](const auto& entry) {
    return gateways_.contains(entry.first) || entry.second <= loop_.now();
  });

  // With no gateway, only those who are connected to the core itself can play.
  const bool played_here = gateways_.empty() && connected_for_ > timeout && online_.player_count() > 0;
  clock_.set_reachable((heard || played_here) && !players_cut_off && awaited_until_.empty());
  metrics::set(metrics::Level::gateways, gateways_.size());
}

void Hub::on_message(std::string_view message) try {
  Decoder in{message};
  const auto header = in.take<LinkHeader>();
  const std::string id{header.gateway};
  const auto subject = subjects_.gateway(id);
  if (!subject) throw Malformed{};

  auto known = gateways_.find(id);
  if (header.position == 0) {
    // A gateway repeats its first message until it is answered.
    if (known != gateways_.end() && known->second->link.number() >= header.link) return;
    if (known != gateways_.end()) drop(id, "started afresh");
    known = gateways_.emplace(id, std::make_shared<Gateway>(*this, id, *subject, header.link)).first;
  }
  if (known != gateways_.end() && known->second->link.number() == header.link) {
    Gateway& gateway = *known->second;
    if (!gateway.link.receive(header.position, in.rest())) gateway.end = "lost a message";
    if (gateway.end.empty()) return;
    drop(id, std::string{gateway.end});
  }
  bus_.publish(*subject, encode(LinkHeader{id, header.link, LinkHeader::unknown}));
} catch (const Malformed& error) {
  log::warn(error.what());
}

void Hub::drop(const std::string& id, const std::string& why) {
  const std::shared_ptr<Gateway> gateway = std::move(gateways_.extract(id).mapped());
  for (const auto& [number, client] : gateway->clients) client->connected = false;
  for (const auto& [number, client] : gateway->clients) api_.on_close(*client);
  gateway->link.flush();
  log::info("Gateway " + id + " " + why + ".");
}

void Hub::on_frame(Gateway& gateway, Frame kind, Decoder& in) {
  if (!gateway.end.empty() || kind == Frame::pulse) return;
  if (kind == Frame::version) {
    gateway.link.send(Frame::version, cluster_version);
    if (in.take<std::uint64_t>() != cluster_version) gateway.end = "is of another version";
    if (gateway.end.empty() && gateways_.size() == 1 && awaited_until_.empty()) clock_.set_reachable(true);
  } else if (kind == Frame::goodbye) {
    gateway.end = "stopped";
  } else if (kind == Frame::subscribed) {
    const auto topic = in.take<std::string>();
    broadcaster_.confirm(topic, gateway.link, in.take<std::uint64_t>());
  } else if (kind == Frame::refresh) {
    refresh(gateway, in.take<std::string>());
  } else if (kind == Frame::http_request) {
    serve_http(gateway, in);
  } else {
    on_socket_frame(gateway, kind, in);
  }
}

void Hub::on_socket_frame(Gateway& gateway, Frame kind, Decoder& in) {
  const auto number = in.take<SocketNumber>();
  if (kind == Frame::opened)
    gateway.clients.emplace(number, std::make_shared<FarClient>(gateway.way, number));
  const auto found = gateway.clients.find(number);
  if (found == gateway.clients.end()) throw Malformed{};
  FarClient& client = *found->second;

  if (kind == Frame::opened) {
    in(client.address);
  } else if (kind == Frame::request) {
    in(client.lag);
    if (!client.closing()) api_.on_text(client, in.take<std::string_view>());
  } else if (kind == Frame::responsive) {
    in(client.responsive);
    api_.on_responsiveness(client);
  } else if (kind == Frame::closed) {
    api_.on_close(client);
    gateway.clients.erase(found);
  } else {
    throw Malformed{};
  }
}

void Hub::serve_http(Gateway& gateway, Decoder& in) {
  const auto number = in.take<std::uint64_t>();
  const auto request = std::make_shared<HttpRequest>(in.take<HttpRequest>());
  const Respond respond = [weak = gateway.weak_from_this(), number, request](const HttpResponse& response) {
    const auto asker = weak.lock();
    if (asker && !asker->link.send_bulk(Frame::http_response, number, response)) {
      asker->link.send(Frame::http_response, number,
                       error_response({protocol::Code::unavailable, "cluster.downloads"_key}));
    }
  };
  const auto route = router_.find(*request);
  if (!route) return respond(route.error());
  if (request->body.size() > (*route)->most_body_bytes) return respond(body_too_large(**route));
  (*route)->handle(*request, respond);
}

void Hub::refresh(Gateway& gateway, const std::string& topic) {
  topics_.snapshot(topic).start(
      [this, weak = gateway.weak_from_this(), topic](const Answer<Snapshot>& snapshot) {
        if (const auto asker = weak.lock()) broadcaster_.refresh(topic, asker->link, snapshot);
      });
}

}  // namespace crownhead::server
