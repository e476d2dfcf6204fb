#include "server/cluster/gateway.hpp"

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
  const protocol::Envelope envelope = read_request(client, text, settings_, loop_.now());
  if (!envelope.request) return Reply{client, envelope.id}.refuse(envelope.request.error());
  Socket& socket = socket_of(client);
  // What it has given up must not be resumed, whether or not the core hears of it.
  socket.lobby.on_request(*envelope.request);
  if (const auto* leave = get_if<protocol::Leave>(&*envelope.request)) {
    const auto found = socket.games.find(leave->game);
    if (found != socket.games.end()) found->second.leaving = true;
    if (found != socket.games.end() && found->second.how == Following::no) socket.games.erase(found);
  }
  if (uplink_.link() == nullptr || socket.unanswered.size() >= most_unanswered)
    return Reply{client, envelope.id}.refuse(core_out_of_reach());

  resume(socket);
  if (!envelope.id.empty()) socket.unanswered.push_back(envelope.id);
  pass_on(socket, text);
}

void Gateway::pass_on(Socket& socket, std::string_view request) {
  Link& link = *uplink_.link();
  if (!std::exchange(socket.introduced, true))
    link.send(Frame::opened, socket.number, socket.client->address);
  link.send(Frame::request, socket.number, socket.client->lag, request);
}

void Gateway::on_binary(Client& client) {
  Reply{client, ""}.refuse(refuse_binary(client, settings_, loop_.now()));
}

void Gateway::on_responsiveness(Client& client) {
  const Socket& socket = socket_of(client);
  if (socket.introduced) uplink_.link()->send(Frame::responsive, socket.number, client.responsive);
}

std::int64_t& Gateway::seq_of(const std::string& game, Followed& followed) {
  std::int64_t* shared = followed.how == Following::as_spectator ? galleries_->seq_of(game) : nullptr;
  return shared != nullptr ? *shared : followed.seq;
}

void Gateway::send_heartbeat(Client& client) {
  client.send(share(protocol::heartbeat_message([&](protocol::JsonWriter& out) {
    for (auto& [game, followed] : socket_of(client).games) out.field(game, seq_of(game, followed));
  })));
}

void Gateway::on_close(Client& client) {
  client.connected = false;
  const auto entry = sockets_.extract(&client);
  if (!entry) return;
  const Socket& socket = entry.mapped();
  by_number_.erase(socket.number);
  if (!socket.introduced) return;
  for (const auto& [game, followed] : socket.games) galleries_->remove(game, socket.number);
  uplink_.link()->send(Frame::closed, socket.number);
  resuming_ -= socket.resuming;
  resume_some();
}

void Gateway::forward(const HttpRequest& request, const Respond& respond) {
  Link* link = uplink_.link();
  if (link == nullptr || !link->send_bulk(Frame::http_request, ++last_http_request_, request))
    return respond(error_response(core_out_of_reach()));
  http_requests_[last_http_request_] = respond;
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
  socket.resuming = 1 + socket.games.size();
  resuming_ += socket.resuming;
  const auto request = [&](std::string_view type, const std::string& about) {
    protocol::JsonWriter out = protocol::begin_event(type);
    out.key("id").raw(own_id_ + about + '"');
    return out;
  };
  pass_on(socket, request("hello", "").field("token", socket.token).end_object().take());
  if (!socket.client->responsive) on_responsiveness(*socket.client);
  for (const auto& [game, followed] : socket.games)
    pass_on(socket, request("watch", game).field("game", game).end_object().take());
  if (socket.lobby.follows_lobby()) pass_on(socket, R"({"type":"lobby"})");
  if (socket.lobby.follows_notices()) pass_on(socket, R"({"type":"notices"})");
}

void Gateway::on_down() {
  to_resume_.clear();
  resuming_ = 0;
  const Message down = link_event(false);
  for (auto& [client, socket] : sockets_) {
    if (!socket.token.empty()) socket.client->send(down);
    socket.introduced = false;
    socket.resuming = 0;
    std::erase_if(socket.games, [](const auto& game) { return game.second.leaving; });
    for (auto& [game, followed] : socket.games) followed = {Following::no, seq_of(game, followed)};
    for (const std::string& id : std::exchange(socket.unanswered, {}))
      Reply{*socket.client, id}.refuse(core_out_of_reach());
    for (std::string& event : socket.lobby.end_all()) socket.client->send(share(std::move(event)));
  }
  galleries_.reset();
  for (const auto& [number, respond] : std::exchange(http_requests_, {}))
    respond(error_response(core_out_of_reach()));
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
    deliver(socket, last_event_);
  } else if (kind == Frame::answer) {
    const auto id = in.take<std::string_view>();
    on_answer(socket, id, in.take<std::string_view>());
  } else if (kind == Frame::greeted) {
    in(socket.token);
    // The transport asks only whether there is one.
    socket.client->player.emplace();
  } else if (kind == Frame::following) {
    const auto game = in.take<std::string>();
    const auto how = in.take<Following>();
    Followed& followed = socket.games[game];
    followed = {how, seq_of(game, followed)};
    socket.has_played |= how == Following::as_player;
    how == Following::as_spectator ? galleries_->add(game, socket.number, *socket.client)
                                   : galleries_->remove(game, socket.number);
    if (how == Following::no) socket.games.erase(game);
  } else if (kind == Frame::close) {
    const auto code = in.take<int>();
    socket.client->close(code, in.take<std::string_view>());
  } else {
    throw Malformed{};
  }
}

void Gateway::on_answer(Socket& socket, std::string_view id, std::string_view text) {
  if (!id.starts_with(own_id_)) {
    const auto asked = std::find(socket.unanswered.begin(), socket.unanswered.end(), id);
    if (asked != socket.unanswered.end()) socket.unanswered.erase(asked);
    return deliver(socket, share(std::string{text}));
  }
  --socket.resuming;
  --resuming_;
  resume_some();
  const bool ok = text.starts_with(R"({"type":"ok")");
  const std::string_view game = id.substr(own_id_.size(), id.size() - own_id_.size() - 1);
  if (game.empty())
    return ok ? socket.client->send(link_event(true))
              : socket.client->close(service_restart, "Please connect again.");
  if (ok) return;
  // The heartbeat then shows a gap, and the client finds out for itself what has become of the game.
  if (const auto found = socket.games.find(game); found != socket.games.end()) ++found->second.seq;
}

void Gateway::deliver(Socket& socket, const Message& message) {
  if (const auto stamp = protocol::stamp_of(*message)) {
    const auto found = socket.games.find(stamp->game);
    if (found != socket.games.end()) seq_of(found->first, found->second) = stamp->seq;
  } else {
    socket.lobby.on_message(*message);
  }
  socket.client->send(message);
}

}  // namespace crownhead::server
