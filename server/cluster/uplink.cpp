#include "server/cluster/uplink.hpp"

#include "server/runtime/answer.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/secrets.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

protocol::Refusal core_out_of_reach() { return {protocol::Code::unavailable, "cluster.no_core"_key}; }

Uplink::Uplink(Bus& bus, Loop& loop, const Settings& settings, Handlers handlers)
    : bus_(bus),
      loop_(loop),
      timeout_(std::chrono::seconds{settings.cluster.timeout_seconds}),
      subjects_(settings.cluster.name),
      handlers_(std::move(handlers)),
      id_(random_id()),
      subscription_(bus.subscribe(subjects_.gateway(id_).value(),
                                  [this](std::string_view message) { on_message(message); })) {
  tick();
}

std::optional<protocol::Refusal> Uplink::trouble() const {
  if (!up_) return core_out_of_reach();
  return core_healthy_ ? std::nullopt : std::optional{protocol::unavailable()};
}

void Uplink::say_goodbye() {
  subscription_.reset();
  ticker_.reset();
  if (!up_) return;
  link_->send(Frame::goodbye);
  link_->flush();
}

void Uplink::tick() {
  ticker_ = loop_.after(link_tick, [this] { tick(); });
  if (!up_) return knock();
  if (!bus_.connected()) return start_afresh("NATS is gone");
  if (link_->tick() > timeout_) return start_afresh("the core fell silent");
  link_->send(Frame::pulse);
}

void Uplink::start_afresh(const std::string& why) {
  ++links_;
  if (!std::exchange(up_, false)) return;
  log::warn("The link to the core is down: " + why + ".");
  metrics::count_resync();
  handlers_.on_down();
  knock();
}

void Uplink::knock() {
  link_.emplace(
      loop_,
      Link::Ends{id_, links_, [this](std::string bytes) { bus_.publish(subjects_.core(), std::move(bytes)); },
                 [this](Frame kind, Decoder& in) { on_frame(kind, in); }});
  link_->send(Frame::version, cluster_version);
  link_->flush();
}

void Uplink::on_message(std::string_view message) try {
  Decoder in{message};
  const auto header = in.take<LinkHeader>();
  if (header.link != links_ || link_->number() != links_) return;
  if (!link_->receive(header.position, in.rest()))
    end_ = header.position == LinkHeader::unknown ? "the core does not know it" : "a message was lost";
  if (!end_.empty()) start_afresh(std::exchange(end_, ""));
} catch (const Malformed& error) {
  log::warn(error.what());
}

void Uplink::on_frame(Frame kind, Decoder& in) {
  if (!end_.empty()) return;
  if (kind == Frame::version) {
    const bool differed = std::exchange(versions_differ_, in.take<std::uint64_t>() != cluster_version);
    if (versions_differ_) {
      if (!differed) log::error("The core is of another version. Run the same one in every role.");
      end_ = "the versions differ";
      return;
    }
    up_ = true;
    log::info("Linked to the core, as gateway " + id_ + ".");
    handlers_.on_up();
  } else if (kind == Frame::goodbye) {
    end_ = "the core stopped";
  } else if (kind == Frame::pulse) {
    in(core_healthy_);
  } else {
    handlers_.on_frame(kind, in);
  }
}

}  // namespace crownhead::server
