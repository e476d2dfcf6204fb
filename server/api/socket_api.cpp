#include "server/api/socket_api.hpp"

#include "server/app/core.hpp"
#include "server/live/new_game.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using protocol::Answer;
using protocol::Code;
using protocol::JsonWriter;
using protocol::Refusal;

constexpr std::size_t most_held_back = 200;

/// A visit on behalf of a client, which answers for itself if the game cannot be had.
template <class Work>
LiveGame::Visit for_client(const Reply& reply, Work work) {
  return [reply, work = std::move(work)](const Answer<LiveGame*>& game) {
    if (!game) {
      reply.refuse(game.error());
    } else if (const auto client = reply.client()) {
      work(**game, *client, reply);
    }
  };
}

/// Whether a request could lead to a new game. Only the game can tell that of a `join`.
bool asks_for_game(const protocol::Request& request) {
  using namespace protocol;
  if (const auto* act = get_if<Act>(&request)) {
    const auto* offer = get_if<Offer>(&act->action);
    return offer != nullptr && offer->kind == OfferKind::rematch &&
           (offer->action == Offer::Action::offer || offer->action == Offer::Action::accept);
  }
  if (const auto* answer = get_if<AnswerChallenge>(&request))
    return answer->action == AnswerChallenge::Action::accept;
  return holds_alternative<Create>(request) || holds_alternative<Amend>(request) ||
         holds_alternative<Seek>(request) || holds_alternative<AcceptSeek>(request) ||
         holds_alternative<Challenge>(request);
}

}  // namespace

SocketApi::SocketApi(Core& core)
    : core_(core),
      lobby_(core),
      challenges_(core, lobby_),
      notices_(core),
      chats_(core.settings.rate(core.settings.limits.chats_in_10_seconds, 10s)),
      spectator_chats_(core.settings.rate(core.settings.limits.spectator_chats_in_10_seconds, 10s)),
      games_by_player_(core.settings.rate(core.settings.limits.new_games_a_minute, 1min)),
      games_by_address_(core.settings.rate(core.settings.limits.new_games_a_minute_per_address, 1min)) {}

void SocketApi::on_text(Client& client, std::string_view text) {
  if (client.held_back && client.held_back->size() < most_held_back) {
    client.held_back->emplace_back(text);
    return;
  }
  dispatch(client, read_request(client, text, core_.settings, core_.loop.now()));
}

void SocketApi::on_binary(Client& client) {
  dispatch(client, {"", refuse_binary(client, core_.settings, core_.loop.now())});
}

void SocketApi::dispatch(Client& client, const protocol::Envelope& envelope) {
  const Reply reply{client, envelope.id};
  if (!envelope.request) {
    reply.refuse(envelope.request.error());
  } else if (!client.player && !holds_alternative<protocol::Hello>(*envelope.request)) {
    reply.refuse({Code::hello_required, "Send hello first."});
  } else if (const auto refusal = asks_for_game(*envelope.request)
                                      ? count_new_game(*client.player, client.address)
                                      : std::nullopt) {
    reply.refuse(*refusal);
  } else {
    std::visit(
        [&](const auto& request) {
          if constexpr (requires { handle(client, request, reply); }) {
            handle(client, request, reply);
          } else if constexpr (requires { lobby_.handle(client, request, reply); }) {
            lobby_.handle(client, request, reply);
          } else if constexpr (requires { notices_.handle(client, request, reply); }) {
            notices_.handle(client, request, reply);
          } else {
            challenges_.handle(client, request, reply);
          }
        },
        *envelope.request);
  }
}

void SocketApi::on_responsiveness(Client& client) {
  for (const auto& [id, game] : client.games) game->recheck_presence();
}

void SocketApi::send_heartbeat(Client& client) {
  client.send(share(protocol::heartbeat_message([&](JsonWriter& out) {
    for (const auto& [id, game] : client.games) out.field(id, game->glimpse().seq);
  })));
}

void SocketApi::on_close(Client& client) {
  client.connected = false;
  for (const auto& [id, game] : std::exchange(client.games, {})) game->remove(client);
  if (!client.player) return;
  core_.online.remove(client);
  core_.identities.forget(client);
  lobby_.remove(client);
  challenges_.remove(client);
  notices_.remove(client);
}

void SocketApi::handle(Client& client, const protocol::Hello& request, const Reply& reply) {
  if (client.player || client.held_back) {
    reply.refuse({Code::not_allowed, "This socket has said hello already. Open another to be someone else."});
    return;
  }
  client.held_back.emplace();
  core_.identities.greet(request, client.address, [this, reply](const Answer<Identity>& identity) {
    const auto greeted = reply.client();
    if (!greeted) return;
    if (identity) {
      greeted->player = identity->player;
      greeted->on_greeted(identity->token);
      core_.online.add(*greeted);
      core_.identities.admit(*greeted, *identity);
      reply.ok([&](JsonWriter& out) {
        write_player(out.field("token", identity->token).key("player"), identity->player);
        out.field("chat", core_.settings.chat);
      });
      challenges_.greet(*greeted);
    } else {
      reply.refuse(identity.error());
    }
    const auto held_back = std::exchange(greeted->held_back, std::nullopt);
    for (const std::string& text : *held_back) on_text(*greeted, text);
  });
}

std::optional<Refusal> SocketApi::may_follow(const Client& client, const std::string& game) const {
  const int limit = core_.settings.limits.followed_games;
  if (client.games.contains(game) || !core_.settings.is_at(limit, client.games.size())) return std::nullopt;
  // Finished games give way.
  for (const auto& [id, followed] : client.games) {
    if (followed->glimpse().status == db::Status::over) return std::nullopt;
  }
  return over_limit("games followed by one socket", limit);
}

std::optional<Refusal> SocketApi::count_new_game(const db::Player& player, const std::string& address) {
  if (!games_by_player_.take(player.id, core_.loop.now())) {
    return over_limit("new games", games_by_player_.rate().count, " a minute");
  }
  if (!games_by_address_.take(address_key(address), core_.loop.now())) {
    return over_limit("new games from your address", games_by_address_.rate().count, " a minute");
  }
  return std::nullopt;
}

void SocketApi::handle(Client& client, const protocol::Create& request, const Reply& reply) {
  if (auto refusal = may_follow(client, "")) return reply.refuse(*refusal);
  auto record = requested_game(request, *client.player, core_.settings);
  if (!record) return reply.refuse(record.error());
  core_.games.open(std::move(*record), {},
                   for_client(reply, [](LiveGame& game, Client& creator, const Reply& answer) {
                     game.welcome(creator);
                     answer.ok([&](JsonWriter& out) {
                       out.field("game", game.id());
                       if (const auto& invite = game.room().record().invite) out.field("invite", *invite);
                     });
                   }));
}

void SocketApi::handle(Client& client, const protocol::Amend& request, const Reply& reply) {
  auto record = requested_game(request.wanted, *client.player, core_.settings);
  if (!record) return reply.refuse(record.error());
  core_.games.visit(
      request.game,
      for_client(reply, [wanted = std::move(*record)](LiveGame& game, Client& host, const Reply& answer) {
        game.amend(*host.player, wanted, [answer](const auto& refusal) { answer.finish(refusal); });
      }));
}

void SocketApi::handle(Client& client, const protocol::Watch& request, const Reply& reply) {
  core_.games.visit(request.game,
                    for_client(reply,
                               [this](LiveGame& game, Client& watcher, const Reply& answer) {
                                 const auto refusal = may_follow(watcher, game.id());
                                 if (!refusal) game.welcome(watcher);
                                 answer.finish(refusal);
                               }),
                    client.address);
}

void SocketApi::handle(Client& /*client*/, const protocol::Leave& request, const Reply& reply) {
  // It waits its turn, so that it cannot overtake the `watch` before it.
  core_.games.visit(request.game, [reply, id = request.game](const Answer<LiveGame*>& game) {
    const auto client = reply.client();
    if (!client) return;
    const auto followed = client->games.extract(id);
    if (followed) followed.mapped()->remove(*client);
    game || followed ? reply.ok() : reply.refuse(game.error());
  });
}

void SocketApi::handle(Client& /*client*/, const protocol::Chat& request, const Reply& reply) {
  if (!core_.settings.chat) return reply.refuse({Code::not_allowed, "Chat is turned off on this server."});
  core_.games.visit(
      request.game,
      for_client(reply, [this, text = request.text](LiveGame& game, Client& client, const Reply& answer) {
        if (!client.games.contains(game.id())) {
          return answer.refuse({Code::not_allowed, "Join or watch the game to chat in it."});
        }
        if (core_.identities.is_muted(client)) {
          return answer.refuse({Code::not_allowed, "The operator has muted you, so you cannot chat."});
        }
        if (!chats_.take(client.player->id, core_.loop.now())) {
          return answer.refuse(over_limit("chat messages", chats_.rate().count, " in 10 seconds"));
        }
        if (!game.audience().is_player(client) && !spectator_chats_.take(game.id(), core_.loop.now())) {
          return answer.refuse(over_limit("chat messages from this game's spectators",
                                          spectator_chats_.rate().count, " in 10 seconds"));
        }
        game.chat(client, text, [answer](const auto& refusal) { answer.finish(refusal); });
      }));
}

void SocketApi::handle(Client& client, const protocol::Act& request, const Reply& reply) {
  const bool joins = holds_alternative<protocol::Join>(request.action);
  if (auto refusal = joins ? may_follow(client, request.game) : std::nullopt) return reply.refuse(*refusal);

  // The action stands even if its socket closes while it waits.
  core_.games.visit(request.game, [this, request, reply, joins, actor = Actor{*client.player, client.lag},
                                   address = joins ? client.address : "",
                                   at = core_.now()](const Answer<LiveGame*>& found) {
    if (!found) return reply.refuse(found.error());
    LiveGame& game = **found;
    if (joins && game.room().record().status == db::Status::waiting &&
        !game.room().side_of(actor.player.id)) {
      if (auto refusal = count_new_game(actor.player, address)) return reply.refuse(*refusal);
    }
    const std::int64_t seq_before = game.room().record().seq;
    game.act(actor, request.action, at, request.seq,
             [&game, reply, joins, seq_before](const std::optional<Refusal>& refusal) {
               if (const auto joiner = joins && !refusal ? reply.client() : nullptr) {
                 // One who was watching has just had the state that a seating brings.
                 const bool told =
                     joiner->games.contains(game.id()) && game.room().record().seq != seq_before;
                 if (!told) game.welcome(*joiner);
               }
               reply.finish(refusal);
             });
  });
}

}  // namespace crownhead::server
