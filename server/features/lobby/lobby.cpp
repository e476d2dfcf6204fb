#include "server/features/lobby/lobby.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "db/ratings.hpp"
#include "db/ties.hpp"
#include "server/features/lobby/pairing.hpp"
#include "server/features/lobby/snapshot.hpp"
#include "server/live/new_game.hpp"
#include "server/runtime/offered_variants.hpp"

namespace crownhead::server {
namespace {

Refusal seek_is_gone() { return not_found("seek.gone"_key); }

Message seek_ended(std::uint64_t number) {
  return share(protocol::begin_event("seek_ended").field("seek", std::to_string(number)).end_object().take());
}

std::string farewell_of(std::uint64_t number) { return fmt::format("seek {}", number); }

}  // namespace

Lobby::Lobby(Api& api, const Settings& settings, Loop& loop, Database& database, Online& online,
             Topics& topics, LiveGames& games)
    : settings_(settings), loop_(loop), database_(database), online_(online), games_(games) {
  add_requests(api.requests);
  api.startup.then([this] { tick(); });
  topics.add("lobby", [this](const std::string&) { return ready<Snapshot>(snapshot_); });
  online.on_departure.emplace_back([this](Client& client) {
    followers_.remove(client);
    withdraw_all(client);
  });
  games.listen([this](const LiveGame& game, const News& news) {
    if (!ties_to_board(game.room(), news)) return;
    for (const auto& seat : game.room().record().seats.values) {
      if (seat->player.kind != db::PlayerKind::bot) end_seeks_of(seat->player.id, Seeks::but_correspondence);
    }
  });
}

void Lobby::add_requests(SocketApi& requests) {
  using protocol::Fields;
  requests.add("lobby", Access::player, [this](const Caller& caller, Fields& in) {
    return follow(caller, in.flag("on").value_or(true)).map(plain_ok);
  });
  requests.add("seek", Access::player, [this](const Caller& caller, Fields& in) {
    return seek(caller, read_terms(in, settings_.limits)).map(ok_with("seek"));
  });
  requests.add("cancel_seek", Access::player, [this](const Caller& caller, Fields& in) {
    return cancel(caller, in.text("seek")).map(plain_ok);
  });
  requests.add("accept_seek", Access::player, [this](const Caller& caller, Fields& in) {
    return accept(caller, in.needed_text("seek")).map(ok_with("game"));
  });
}

void Lobby::tick() {
  ticker_ = loop_.after(std::chrono::seconds{1}, [this] { tick(); });
  end_unoffered_seeks();
  // Only rated seeks can come to match by waiting.
  std::vector<std::uint64_t> rated;
  for (const auto& [number, seek] : seeks_.all()) {
    if (seek.ready && seek.terms.rated) rated.push_back(number);
  }
  for (const std::uint64_t number : rated) try_to_pair(number);

  if (followers_.size() == 0) return;
  std::string fresh = lobby_snapshot(seeks_, games_, online_);
  if (fresh == *snapshot_.message) return;
  snapshot_ = {snapshot_.seq + 1, share(std::move(fresh))};
  followers_.tell(snapshot_.seq, snapshot_.message);
}

Task<> Lobby::follow(Caller caller, bool on) {
  Client* client = co_await caller.socket.need();
  if (on) {
    if (followers_.size() == 0) snapshot_.message = share(lobby_snapshot(seeks_, games_, online_));
    followers_.add(*client);
    client->send(snapshot_.message);
  } else {
    followers_.remove(*client);
  }
  co_return Nothing{};
}

Task<std::string> Lobby::seek(Caller caller, protocol::Terms terms) {
  const db::Player& player = *caller.player;
  co_await games_.admission().charge(player, caller.address);
  co_await refuse_unoffered(settings_, terms.variant);
  if (terms.clock && terms.clock->allowance[Side::white] != terms.clock->allowance[Side::black])
    co_return bad_request("seek.odds"_key);
  Client* client = co_await caller.socket.need();
  const auto own = seeks_.of_player(player.id);
  for (const OpenSeek* open : own) {
    if (open->client == client && open->terms == terms) co_return std::to_string(open->number);
  }
  if (settings_.is_at(settings_.limits.seeks, own.size()))
    co_return over_limit("limit.seeks"_key, settings_.limits.seeks);
  co_await may_play(terms, player);

  // It is in the book from now, so that a cancel or a close cannot overtake it.
  const std::uint64_t number =
      seeks_.add({.client = client, .player = player.id, .terms = terms, .since = loop_.now()}).number;
  const Condition check = entry_check(games_.admission(), player, terms);
  std::vector<db::Player> blocked;
  const auto rating = co_await attempt(
      database_.read([&](db::Connection& connection) -> Answer<std::optional<db::SeatRating>> {
        if (auto refusal = check(connection)) return *refusal;
        blocked = db::tied_to(connection, player.id, db::Tie::block);
        const bool guest = player.kind == db::PlayerKind::guest;
        return guest ? std::nullopt : std::optional{db::rating_of(connection, player.id, terms.variant)};
      }));
  if (!rating) {
    remove(number);
    co_return rating.error();
  }
  if (OpenSeek* open = seeks_.find(number)) {
    open->rating = *rating;
    open->ready = true;
    for (const db::Player& other : blocked) open->blocked.insert(other.id);
    open->client->set_farewell(farewell_of(number), seek_ended(number));
    // The seeker must have its id before it ends.
    loop_.post([this, number] { try_to_pair(number); });
  }
  co_return std::to_string(number);
}

OpenSeek* Lobby::find(const std::string& id) {
  const auto number = static_cast<std::uint64_t>(whole_number(id).value_or(0));
  return std::to_string(number) == id ? seeks_.find(number) : nullptr;
}

Task<> Lobby::cancel(Caller caller, std::optional<std::string> id) {
  const Client* client = co_await caller.socket.need();
  const OpenSeek* open = id ? find(*id) : nullptr;
  if (id && open == nullptr) co_return seek_is_gone();
  if (id && open->player != caller.player->id) co_return not_allowed("seek.not_yours"_key);
  id ? remove(open->number) : withdraw_all(*client);
  co_return Nothing{};
}

Task<std::string> Lobby::accept(Caller caller, std::string id) {
  co_await games_.admission().charge(*caller.player, caller.address);
  const OpenSeek* wanted = find(id);
  if (wanted == nullptr || !wanted->ready) co_return seek_is_gone();
  if (wanted->player == caller.player->id) co_return not_allowed("seek.own"_key);
  co_await refuse_unoffered(settings_, wanted->terms.variant);
  const Condition check = entry_check(games_.admission(), *caller.player, wanted->terms);
  const std::string seeker = wanted->player;
  co_await database_.read([&](db::Connection& connection) {
    auto refusal = check(connection);
    return refusal ? refusal : refuse_blocked(connection, seeker, caller.player->id);
  });
  wanted = find(id);
  if (wanted == nullptr) co_return seek_is_gone();
  Client* taker = co_await caller.socket.need();
  co_return co_await take(*wanted, *taker);
}

void Lobby::try_to_pair(std::uint64_t number) {
  const OpenSeek* open = seeks_.find(number);
  const OpenSeek* match = open != nullptr ? seeks_.best_match(*open, loop_.now()) : nullptr;
  if (match == nullptr || !is_offered(settings_, open->terms.variant)) return;
  const Reply unasked{*open->client};
  take(*match, *open->client).start([unasked](const Answer<std::string>& game) {
    if (!game) unasked.refuse(game.error());
  });
}

Task<std::string> Lobby::take(const OpenSeek& seek, Client& taker) {
  Client& seeker = *seek.client;
  db::GameRecord record =
      game_between(seek.terms, *seeker.player, *taker.player, std::nullopt, settings_.private_games);
  end_seeks_of(seeker.player->id);
  end_seeks_of(taker.player->id);
  return pair(games_, std::move(record), {"seek"}, seeker, taker);
}

void Lobby::end_seeks_of(const std::string& player, Seeks which) {
  for (const OpenSeek* open : seeks_.of_player(player)) {
    if (which == Seeks::but_correspondence && db::is_correspondence(open->terms.clock)) continue;
    end(*open);
  }
}

void Lobby::end_unoffered_seeks() {
  std::vector<std::uint64_t> unoffered;
  for (const auto& [number, seek] : seeks_.all()) {
    if (!is_offered(settings_, seek.terms.variant)) unoffered.push_back(number);
  }
  for (const std::uint64_t number : unoffered) {
    if (const OpenSeek* open = seeks_.find(number)) end(*open);
  }
}

void Lobby::end(const OpenSeek& seek) {
  const std::uint64_t number = seek.number;
  seek.client->send(seek_ended(number));
  remove(number);
}

void Lobby::on_block(const std::string& player, const std::string& other, bool blocked) {
  for (const OpenSeek* open : seeks_.of_player(player)) {
    auto& ids = seeks_.find(open->number)->blocked;
    blocked ? void(ids.insert(other)) : void(ids.erase(other));
    if (!blocked && open->ready) loop_.post([this, number = open->number] { try_to_pair(number); });
  }
}

void Lobby::remove(std::uint64_t number) {
  if (const OpenSeek* open = seeks_.find(number)) open->client->set_farewell(farewell_of(number), nullptr);
  seeks_.remove(number);
}

void Lobby::withdraw_all(const Client& client) {
  for (const OpenSeek* open : seeks_.of_player(client.player->id)) {
    if (open->client == &client) remove(open->number);
  }
}

}  // namespace crownhead::server
