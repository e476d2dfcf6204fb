#include "server/cluster/gateway.hpp"

#include "protocol/plain_move.hpp"
#include "server/runtime/secrets.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {
namespace {

constexpr int service_restart = 1012;
/// Only a socket that is free of rate limits can reach it.
constexpr std::size_t most_unanswered = 10'000;

constexpr std::size_t most_resuming = 500;

Message link_event(bool up) {
  return share(protocol::begin_event("link").field("up", up).end_object().take());
}

}  // namespace

Gateway::Gateway(Bus& bus, Loop& loop, const Settings& settings)
    : bus_(bus),
      loop_(loop),
      settings_(settings),
      last_number_(SocketNumber{random_below(INT32_MAX)} << 32),
      uplink_(bus, loop, settings,
              {[this] { on_up(); }, [this] { on_down(); },
               [this](Frame kind, Decoder& in) { on_frame(kind, in); }}),
      own_id_('"' + random_id()) {}

Gateway::Socket& Gateway::socket_of(Client& client) {
  const auto [entry, is_new] = sockets_.try_emplace(&client, Socket{&client, last_number_ + 1});
  if (is_new) by_number_[++last_number_] = &entry->second;
  return entry->second;
}

void Gateway::on_text(Client& client, std::string_view text) {
  Socket& socket = socket_of(client);
  auto refusal = count_message(client, settings_, loop_.now());
  std::string id;
  if (auto move = protocol::read_plain_move(text)) {
    id = std::move(move->id);
  } else {
    protocol::Envelope request = read_envelope(text, settings_.limits);
    id = request.id;
    if (!refusal) refusal = request.fields.refusal();
    if (const auto wish = refusal ? std::nullopt : topic_wish(request)) note(socket, *wish);
  }
  if (!refusal && (uplink_.link() == nullptr || socket.unanswered.size() >= most_unanswered))
    refusal = core_out_of_reach();
  if (refusal) return Reply{client, id}.refuse(*refusal);
  resume(socket);
  if (!id.empty()) socket.unanswered.push_back(id);
  pass_on(socket, text);
}

void Gateway::note(Socket& socket, const protocol::TopicWish& wish) {
  Followed& followed = socket.topics[wish.topic];
  followed.leaving = !wish.on;
  if (followed.leaving && followed.how == Following::no) socket.topics.erase(wish.topic);
}

void Gateway::pass_on(Socket& socket, std::string_view request) {
  Link& link = *uplink_.link();
  if (!std::exchange(socket.introduced, true))
    link.send(Frame::opened, socket.number, socket.client->address);
  link.send(Frame::request, socket.number, socket.client->lag, request);
}

void Gateway::on_binary(Client& client) { refuse_binary(client, settings_, loop_.now()); }

void Gateway::on_responsiveness(Client& client) {
  const Socket& socket = socket_of(client);
  if (socket.introduced) uplink_.link()->send(Frame::responsive, socket.number, client.responsive);
}

std::int64_t& Gateway::seq_of(const std::string& topic, Followed& followed) {
  std::int64_t* shared = followed.how == Following::in_crowd ? galleries_->seq_of(topic) : nullptr;
  return shared != nullptr ? *shared : followed.seq;
}

void Gateway::send_heartbeat(Client& client) {
  client.send(share(protocol::heartbeat_message([&](protocol::JsonWriter& out) {
    for (auto& [topic, followed] : socket_of(client).topics) {
      if (const auto id = protocol::game_of(topic)) out.field(*id, seq_of(topic, followed));
    }
  })));
}

void Gateway::on_close(Client& client) {
  client.connected = false;
  const auto entry = sockets_.extract(&client);
  if (!entry) return;
  const Socket& socket = entry.mapped();
  by_number_.erase(socket.number);
  if (!socket.introduced) return;
  for (const auto& [topic, followed] : socket.topics) galleries_->remove(topic, socket.number);
  uplink_.link()->send(Frame::closed, socket.number);
  resuming_ -= socket.resuming;
  resume_some();
}

Task<HttpResponse> Gateway::forward(const HttpRequest& request) {
  return Task<HttpResponse>{[this, &request](const Then<HttpResponse>& then) {
    Link* link = uplink_.link();
    if (link == nullptr || !link->send_bulk(Frame::http_request, ++last_http_request_, request))
      return then(core_out_of_reach());
    http_requests_[last_http_request_] = then;
  }};
}

void Gateway::on_up() {
  galleries_.emplace(bus_, Subjects{settings_.cluster.name}, *uplink_.link());
  // Players first, as their clocks run. The list is taken from its end.
  for (const bool plays : {false, true}) {
    for (const auto& [client, socket] : sockets_) {
      if (socket.has_played == plays) to_resume_.push_back(socket.number);
    }
  }
  resume_some();
}

void Gateway::resume_some() {
  for (; resuming_ < most_resuming && !to_resume_.empty(); to_resume_.pop_back()) {
    if (const auto found = by_number_.find(to_resume_.back()); found != by_number_.end())
      resume(*found->second);
  }
}

void Gateway::resume(Socket& socket) {
  if (socket.introduced || socket.token.empty()) return;
  socket.resuming = 1 + socket.topics.size();
  resuming_ += socket.resuming;
  protocol::JsonWriter hello = protocol::begin_event("hello");
  pass_on(socket, hello.field("token", socket.token).key("id").raw(own_id_ + '"').end_object().take());
  if (!socket.client->responsive) on_responsiveness(*socket.client);
  for (const auto& [topic, followed] : socket.topics)
    pass_on(socket, protocol::follow_request(topic, own_id_ + topic + '"'));
}

void Gateway::on_down() {
  to_resume_.clear();
  resuming_ = 0;
  const Message down = link_event(false);
  for (auto& [client, socket] : sockets_) {
    if (!socket.token.empty()) socket.client->send(down);
    socket.introduced = false;
    socket.resuming = 0;
    std::erase_if(socket.topics, [](const auto& topic) { return topic.second.leaving; });
    for (auto& [topic, followed] : socket.topics) followed = {Following::no, seq_of(topic, followed)};
    for (const std::string& id : std::exchange(socket.unanswered, {}))
      Reply{*socket.client, id}.refuse(core_out_of_reach());
    for (const auto& [about, event] : std::exchange(socket.farewells, {})) socket.client->send(event);
  }
  galleries_.reset();
  for (const auto& [number, respond] : std::exchange(http_requests_, {})) respond(core_out_of_reach());
}

void Gateway::on_frame(Frame kind, Decoder& in) {
  if (!galleries_) throw Malformed{};
  if (galleries_->on_frame(kind, in)) return;
  const auto number = in.take<std::uint64_t>();
  if (kind == Frame::http_response) {
    auto response = in.take<HttpResponse>();
    if (const auto asked = http_requests_.extract(number)) asked.mapped()(std::move(response));
    return;
  }
  if (kind == Frame::event) last_event_ = share(in.take<std::string>());
  if (const auto found = by_number_.find(number); found != by_number_.end())
    on_socket_frame(*found->second, kind, in);
}

void Gateway::on_socket_frame(Socket& socket, Frame kind, Decoder& in) {
  if (kind == Frame::event || (kind == Frame::same_event && last_event_)) {
    socket.client->send(last_event_);
  } else if (kind == Frame::mark) {
    const auto found = socket.topics.find(in.take<std::string>());
    if (found != socket.topics.end()) in(seq_of(found->first, found->second));
  } else if (kind == Frame::farewell) {
    const auto about = in.take<std::string>();
    auto event = in.take<std::string>();
    event.empty() ? void(socket.farewells.erase(about))
                  : void(socket.farewells[about] = share(std::move(event)));
  } else if (kind == Frame::answer) {
    const auto id = in.take<std::string>();
    const bool ok = in.take<bool>();
    on_answer(socket, id, ok, in.take<std::string>());
  } else if (kind == Frame::greeted) {
    in(socket.token);
    // The transport asks only whether there is one.
    socket.client->player.emplace();
  } else if (kind == Frame::following) {
    const auto topic = in.take<std::string>();
    const auto how = in.take<Following>();
    Followed& followed = socket.topics[topic];
    followed = {how, seq_of(topic, followed)};
    socket.has_played |= how == Following::directly && protocol::game_of(topic);
    how == Following::in_crowd ? galleries_->add(topic, socket.number, *socket.client)
                               : galleries_->remove(topic, socket.number);
    if (how == Following::no) socket.topics.erase(topic);
  } else if (kind == Frame::close) {
    const auto code = in.take<int>();
    socket.client->close(code, in.take<std::string_view>());
  } else {
    throw Malformed{};
  }
}

void Gateway::on_answer(Socket& socket, const std::string& id, bool ok, std::string text) {
  if (!id.starts_with(own_id_)) {
    const auto asked = std::find(socket.unanswered.begin(), socket.unanswered.end(), id);
    if (asked != socket.unanswered.end()) socket.unanswered.erase(asked);
    return socket.client->send(share(std::move(text)));
  }
  --socket.resuming;
  --resuming_;
  resume_some();
  const std::string topic = id.substr(own_id_.size(), id.size() - own_id_.size() - 1);
  if (topic.empty())
    return ok ? socket.client->send(link_event(true))
              : socket.client->close(service_restart, "Please connect again.");
  if (ok) return;
  // The heartbeat then shows a gap, and the client finds out for itself what has become of the topic.
  if (const auto found = socket.topics.find(topic); found != socket.topics.end()) ++found->second.seq;
}

}  // namespace crownhead::server
