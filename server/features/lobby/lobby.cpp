#include "server/features/lobby/lobby.hpp"

#include <charconv>

#include "server/app/core.hpp"
#include "server/features/lobby/pairing.hpp"
#include "server/features/lobby/snapshot.hpp"
#include "server/live/new_game.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

using protocol::Code;
using protocol::Refusal;

Refusal seek_is_gone() { return {Code::not_found, "That seek has been taken or withdrawn."}; }

void answer_with(const Reply& reply, std::uint64_t seek) {
  reply.ok([&](protocol::JsonWriter& out) { out.field("seek", std::to_string(seek)); });
}

}  // namespace

Lobby::Lobby(Core& core) : core_(core) {
  core.games.listen([this](const LiveGame& game, const News& news) {
    if (!ties_to_board(game.room(), news)) return;
    for (const auto& seat : game.room().record().seats.values) {
      if (seat->player.kind != db::PlayerKind::bot) end_seeks_of(seat->player.id, Seeks::but_correspondence);
    }
  });
  tick();
}

void Lobby::tick() {
  ticker_ = core_.loop.after(std::chrono::seconds{1}, [this] { tick(); });

  // Only rated seeks can come to match by waiting.
  std::vector<std::uint64_t> rated;
  for (const auto& [number, seek] : seeks_.all()) {
    if (seek.ready && seek.terms.rated) rated.push_back(number);
  }
  for (const std::uint64_t number : rated) {
    if (const OpenSeek* seek = seeks_.find(number)) try_to_pair(*seek);
  }

  if (followers_.empty()) return;
  std::string fresh = lobby_snapshot(core_, seeks_);
  if (fresh == *snapshot_) return;
  snapshot_ = share(std::move(fresh));
  for (Client* follower : followers_) follower->send(snapshot_);
}

void Lobby::handle(Client& client, const protocol::FollowLobby& request, const Reply& reply) {
  if (request.on) {
    if (followers_.empty()) snapshot_ = share(lobby_snapshot(core_, seeks_));
    followers_.insert(&client);
    client.send(snapshot_);
  } else {
    followers_.erase(&client);
  }
  reply.ok();
}

void Lobby::handle(Client& client, const protocol::Seek& request, const Reply& reply) {
  const auto& clock = request.terms.clock;
  if (clock && clock->allowance[Side::white] != clock->allowance[Side::black]) {
    return reply.refuse(
        {Code::bad_request, "A seek has one clock for both sides. For odds, invite or challenge a player."});
  }
  const auto own = seeks_.of_player(client.player->id);
  for (const OpenSeek* seek : own) {
    if (seek->client == &client && seek->terms == request.terms) return answer_with(reply, seek->number);
  }
  const int limit = core_.settings.limits.seeks;
  if (core_.settings.is_at(limit, own.size())) return reply.refuse(over_limit("seeks", limit));

  // It is in the book from now, so that a cancel or a close cannot overtake it.
  const std::uint64_t number = seeks_
                                   .add({.client = &client,
                                         .player = client.player->id,
                                         .terms = request.terms,
                                         .since = core_.loop.now()})
                                   .number;
  check_entrant(core_, *client.player, request.terms, [this, number, reply](const auto& rating) {
    if (!rating) {
      seeks_.remove(number);
      return reply.refuse(rating.error());
    }
    answer_with(reply, number);
    if (OpenSeek* seek = seeks_.find(number)) {
      seek->rating = *rating;
      seek->ready = true;
      try_to_pair(*seek);
    }
  });
}

OpenSeek* Lobby::find(const std::string& id) {
  std::uint64_t number = 0;
  std::from_chars(id.data(), id.data() + id.size(), number);
  return std::to_string(number) == id ? seeks_.find(number) : nullptr;
}

void Lobby::handle(Client& client, const protocol::CancelSeek& request, const Reply& reply) {
  if (request.seek) {
    const OpenSeek* seek = find(*request.seek);
    if (seek == nullptr) return reply.refuse(seek_is_gone());
    if (seek->player != client.player->id)
      return reply.refuse({Code::not_allowed, "That seek is not yours."});
    seeks_.remove(seek->number);
  } else {
    withdraw_all(client);
  }
  reply.ok();
}

void Lobby::handle(Client& client, const protocol::AcceptSeek& request, const Reply& reply) {
  const OpenSeek* wanted = find(request.seek);
  if (wanted == nullptr || !wanted->ready) return reply.refuse(seek_is_gone());
  if (wanted->player == client.player->id) return reply.refuse({Code::not_allowed, "That seek is your own."});
  check_entrant(core_, *client.player, wanted->terms,
                [this, number = wanted->number, reply](const auto& checked) {
                  if (!checked) return reply.refuse(checked.error());
                  const OpenSeek* seek = seeks_.find(number);
                  if (seek == nullptr) return reply.refuse(seek_is_gone());
                  if (const auto taker = reply.client()) start_game(*seek, *taker, reply);
                });
}

void Lobby::try_to_pair(const OpenSeek& seek) {
  if (const OpenSeek* match = seeks_.best_match(seek, core_.loop.now()))
    start_game(*match, *seek.client, std::nullopt);
}

void Lobby::start_game(const OpenSeek& seek, Client& taker, const std::optional<Reply>& reply) {
  Client& seeker = *seek.client;
  db::GameRecord record = game_between(seek.terms, *seeker.player, *taker.player, std::nullopt);
  record.paired = true;
  pair(core_, std::move(record), {Reply{seeker, ""}, reply.value_or(Reply{taker, ""})});
  end_seeks_of(seeker.player->id);
  end_seeks_of(taker.player->id);
}

void Lobby::end_seeks_of(const std::string& player, Seeks which) {
  for (const OpenSeek* seek : seeks_.of_player(player)) {
    if (which == Seeks::but_correspondence && db::is_correspondence(seek->terms.clock)) continue;
    seek->client->send(share(
        protocol::begin_event("seek_ended").field("seek", std::to_string(seek->number)).end_object().take()));
    seeks_.remove(seek->number);
  }
}

void Lobby::withdraw_all(const Client& client) {
  for (const OpenSeek* seek : seeks_.of_player(client.player->id)) {
    if (seek->client == &client) seeks_.remove(seek->number);
  }
}

void Lobby::remove(Client& client) {
  followers_.erase(&client);
  withdraw_all(client);
}

}  // namespace crownhead::server
