#include "server/features/lobby/challenges.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

#include "db/players.hpp"
#include "db/ties.hpp"
#include "server/features/accounts/identities.hpp"
#include "server/features/lobby/pairing.hpp"
#include "server/live/new_game.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/offered_variants.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

/// All of them are sent after each hello, so they must not grow without bound.
constexpr int most_received = 20;

Refusal challenge_is_gone() { return not_found("challenge.gone"_key); }

Message challenge_event(const db::Challenge& challenge, bool kept, std::string_view status) {
  protocol::JsonWriter out = protocol::begin_event("challenge");
  write_player(out.field("challenge", challenge.id).key("from"), challenge.from);
  write_player(out.key("to"), challenge.to);
  write_terms_fields(out, challenge.terms);
  if (kept) out.field("kept", true);
  out.field("color", challenge.color ? name_of(*challenge.color) : "random").field("status", status);
  return share(out.end_object().take());
}

void send_challenge(Client& client, const db::Challenge& challenge, bool kept, std::string_view status) {
  client.send(challenge_event(challenge, kept, status));
  if (!kept)
    client.set_farewell(challenge.id,
                        status == "open" ? challenge_event(challenge, false, "cancelled") : nullptr);
}

/// Of `open`, those that count against a new challenge: from its challenger, or to its addressee.
void add_rivals(std::vector<db::Challenge>& rivals, const db::Challenge& wanted, const auto& open_of) {
  for (const db::Challenge& open : open_of(wanted.from.id)) {
    if (open.from.id == wanted.from.id) rivals.push_back(open);
  }
  for (const db::Challenge& open : open_of(wanted.to.id)) {
    if (open.to.id == wanted.to.id && open.from.id != wanted.from.id) rivals.push_back(open);
  }
}

std::vector<db::Challenge> with_kept_rivals(std::vector<db::Challenge> rivals, db::Connection& connection,
                                            const db::Challenge& wanted, std::int64_t since) {
  add_rivals(rivals, wanted,
             [&](const std::string& player) { return db::challenges_of(connection, player, since); });
  return rivals;
}

std::optional<Refusal> judge_among(const std::vector<db::Challenge>& rivals, const db::Challenge& wanted,
                                   const Settings& settings) {
  const auto is_own = [&](const db::Challenge& open) { return open.from.id == wanted.from.id; };
  const auto is_theirs = [&](const db::Challenge& open) { return open.to.id == wanted.to.id; };
  if (std::ranges::any_of(rivals, [&](const db::Challenge& open) { return is_own(open) && is_theirs(open); }))
    return not_allowed("challenge.open_already"_key);
  if (settings.is_at(settings.limits.seeks, std::ranges::count_if(rivals, is_own)))
    return over_limit("limit.challenges"_key, settings.limits.seeks);
  if (std::ranges::count_if(rivals, is_theirs) >= most_received)
    return over_limit("limit.challenges_received"_key, most_received);
  return std::nullopt;
}

std::optional<Refusal> judge_addressee(const db::Challenge& wanted) {
  if (wanted.to.id == wanted.from.id) return not_allowed("challenge.self"_key);
  if (wanted.to.id.starts_with("cpu-")) return not_allowed("challenge.cpu"_key);
  if (may_play(wanted.terms, wanted.to)) return not_allowed("challenge.guest_rated"_key);
  return std::nullopt;
}

}  // namespace

Challenges::Challenges(Api& api, const Settings& settings, Database& database, Online& online,
                       LiveGames& games, Lobby& lobby)
    : settings_(settings), database_(database), online_(online), games_(games), lobby_(lobby) {
  add_requests(api.requests);
  online.on_arrival.emplace_back([this](Client& client) {
    for (const db::Challenge& open : passing_of(client.player->id))
      send_challenge(client, open, false, "open");
    greet(client, client.player->id).start();
  });
  online.on_departure.emplace_back([this](const Client& client) {
    for (const db::Challenge& open : passing_of(client.player->id)) {
      if (passing_.at(open.id).from == &client) close_passing(open.id, "cancelled");
    }
  });
  games.listen([this](const LiveGame& game, const News& news) {
    if (!ties_to_board(game.room(), news)) return;
    for (const auto& seat : game.room().record().seats.values) {
      withdraw_passing(seat->player);
      withdraw_kept(seat->player).start();
    }
  });
}

void Challenges::add_requests(SocketApi& requests) {
  requests.add("challenge", Access::player, [this](const Caller& caller, protocol::Fields& in) {
    const std::string whom = in.needed_text("player");
    const protocol::Terms terms = read_terms(in, settings_.limits);
    return issue(caller, whom, terms, read_color(in)).map(ok_with("challenge"));
  });
  requests.add("answer_challenge", Access::player, [this](const Caller& caller, protocol::Fields& in) {
    const auto action =
        static_cast<Action>(in.need("action").choice("action", {"accept", "decline", "cancel"}).value_or(0));
    return answer(caller, in.needed_text("challenge"), action)
        .map([](const std::optional<std::string>& game) { return game ? ok_with("game")(*game) : nullptr; });
  });
}

std::int64_t Challenges::since() const {
  return unix_now() - std::chrono::seconds{std::chrono::days{settings_.invite_days}}.count();
}

Task<std::string> Challenges::issue(Caller caller, std::string whom, protocol::Terms terms,
                                    std::optional<Side> color) {
  co_await games_.admission().charge(*caller.player, caller.address);
  co_await refuse_unoffered(settings_, terms.variant);
  db::Challenge challenge{random_id(), unix_now(), *caller.player, {}, color, terms};
  const Condition check = entry_check(games_.admission(), *caller.player, terms);
  const auto online = online_.player(whom);
  const auto kept =
      co_await database_.read([&](db::Connection& connection) -> Answer<std::vector<db::Challenge>> {
        if (auto refusal = check(connection)) return *refusal;
        const auto to = online ? online : db::find_player(connection, whom);
        if (!to || db::standing_of(connection, to->id).banned) return no_such_player(whom);
        if (auto refusal = refuse_blocked(connection, challenge.from.id, to->id)) return *refusal;
        challenge.to = *to;
        return with_kept_rivals({}, connection, challenge, since());
      });
  co_await judge_addressee(challenge);
  std::vector<db::Challenge> rivals;
  add_rivals(rivals, challenge, [this](const std::string& player) { return passing_of(player); });

  const bool is_kept =
      db::is_correspondence(challenge.terms.clock) || online_.clients_of(challenge.to.id).empty();
  if (is_kept) {
    // The kept ones are read again, as others may have been stored meanwhile.
    co_await database_.write([&](db::Connection& connection) {
      auto refusal =
          judge_among(with_kept_rivals(rivals, connection, challenge, since()), challenge, settings_);
      if (!refusal) db::insert_challenge(connection, challenge, since());
      return refusal;
    });
  } else {
    Client* from = co_await caller.socket.need();
    rivals.insert(rivals.end(), kept.begin(), kept.end());
    co_await judge_among(rivals, challenge, settings_);
    const Passing& passing = passing_[challenge.id] = {challenge, from};
    by_player_.emplace(challenge.from.id, &passing);
    by_player_.emplace(challenge.to.id, &passing);
  }
  announce(challenge, is_kept, "open");
  co_return challenge.id;
}

Task<std::optional<std::string>> Challenges::answer(Caller caller, std::string id, Action action) {
  if (action == Action::accept) co_await games_.admission().charge(*caller.player, caller.address);
  const bool kept = !passing_.contains(id);
  auto challenge = kept ? std::nullopt : std::optional{passing_.at(id).challenge};
  if (kept)
    challenge = co_await database_.read(
        [&](db::Connection& connection) { return db::load_challenge(connection, id, since()); });
  if (!challenge) co_return challenge_is_gone();
  const bool cancels = action == Action::cancel;
  if (caller.player->id != (cancels ? challenge->from : challenge->to).id) {
    co_return not_allowed(cancels ? "challenge.not_challenger"_key : "challenge.not_addressee"_key);
  }

  std::optional<std::string> game;
  const std::string_view status = cancels ? "cancelled" : "declined";
  if (action == Action::accept) {
    co_await refuse_unoffered(settings_, challenge->terms.variant);
    co_await database_.read(entry_check(games_.admission(), *caller.player, challenge->terms));
    Task<std::string> accepting = kept ? accept_kept(caller, *challenge) : accept_passing(caller, id);
    game = co_await std::move(accepting);
  } else if (kept) {
    co_await close_kept(*challenge, status);
  } else {
    close_passing(id, status);
  }
  co_return game;
}

Task<std::string> Challenges::accept_passing(Caller caller, std::string id) {
  if (!passing_.contains(id)) co_return challenge_is_gone();
  Client* taker = co_await caller.socket.need();
  const Passing passing = passing_.at(id);
  const std::array players{*passing.from->player, *taker->player};
  const db::GameRecord record = game_between(passing.challenge.terms, players[0], players[1],
                                             passing.challenge.color, settings_.private_games);
  close_passing(id, "accepted");
  // At once, or a second one could be accepted while this game is being stored.
  for (const db::Player& player : players) {
    lobby_.end_seeks_of(player.id);
    withdraw_passing(player);
  }
  const db::Origin origin{"challenge", id};
  co_return co_await pair(games_, record, origin, *passing.from, caller.socket);
}

Task<std::string> Challenges::accept_kept(Caller caller, db::Challenge challenge) {
  const db::Player& from = challenge.from;
  const protocol::Arguments named{{"name", from.name}};
  const bool needs_both = db::is_real_time(challenge.terms.clock);
  if (needs_both && online_.clients_of(from.id).empty())
    co_return not_allowed("challenge.offline"_key, named);
  db::GameRecord record =
      game_between(challenge.terms, from, challenge.to, challenge.color, settings_.private_games);
  record.paired = challenge.terms.clock.has_value();
  const db::Origin origin{"challenge", challenge.id};
  LiveGame* game =
      co_await games_.start(record, origin, [&](db::Connection& connection) -> std::optional<Refusal> {
        if (!db::load_challenge(connection, challenge.id, since())) return challenge_is_gone();
        if (auto refusal = refuse_blocked(connection, from.id, challenge.to.id)) return refusal;
        // A game that has only just begun has not withdrawn it yet.
        if (needs_both && from.kind != db::PlayerKind::bot && db::is_on_the_clock(connection, from.id))
          return not_allowed("challenge.busy"_key, named);
        db::delete_challenge(connection, challenge.id);
        return std::nullopt;
      });
  if (Client* taker = caller.socket.get()) game->tell_paired(*taker);
  for (Client* client : online_.clients_of(from.id)) game->tell_paired(*client);
  announce(challenge, true, "accepted");
  co_return record.id;
}

void Challenges::close_passing(const std::string& id, std::string_view status) {
  const auto node = passing_.extract(id);
  const Passing& passing = node.mapped();
  for (const std::string& player : {passing.challenge.from.id, passing.challenge.to.id}) {
    const auto [first, last] = by_player_.equal_range(player);
    by_player_.erase(std::find_if(first, last, [&](const auto& entry) { return entry.second == &passing; }));
  }
  announce(passing.challenge, false, status);
}

Task<> Challenges::close_kept(db::Challenge challenge, std::string_view status) {
  const bool deleted = co_await database_.write(
      [&](db::Connection& connection) { return db::delete_challenge(connection, challenge.id); });
  if (!deleted) co_return challenge_is_gone();
  announce(challenge, true, status);
  co_return Nothing{};
}

Task<> Challenges::end_between(std::string player, std::string other) {
  const auto ending = [&](const db::Challenge& open) {
    return open.to.id == other ? "cancelled" : "declined";
  };
  for (const db::Challenge& open : passing_of(player)) {
    if (open.from.id == other || open.to.id == other) close_passing(open.id, ending(open));
  }
  const auto kept = co_await database_.read(
      [&](db::Connection& connection) { return db::challenges_of(connection, player, since()); });
  for (const db::Challenge& open : kept) {
    if (open.from.id == other || open.to.id == other)
      static_cast<void>(co_await attempt(close_kept(open, ending(open))));
  }
  co_return Nothing{};
}

void Challenges::withdraw_passing(const db::Player& player) {
  for (const db::Challenge& open : passing_of(player.id)) {
    if (open.from.id == player.id && player.kind != db::PlayerKind::bot) close_passing(open.id, "cancelled");
  }
}

Task<> Challenges::withdraw_kept(db::Player player) {
  if (player.kind == db::PlayerKind::bot) co_return Nothing{};
  const auto kept = co_await database_.read(
      [&](db::Connection& connection) { return db::challenges_of(connection, player.id, since()); });
  for (const db::Challenge& open : kept) {
    if (open.from.id == player.id && db::is_real_time(open.terms.clock))
      close_kept(open, "cancelled").start();
  }
  co_return Nothing{};
}

std::vector<db::Challenge> Challenges::passing_of(const std::string& player) const {
  std::vector<db::Challenge> found;
  for (auto [entry, last] = by_player_.equal_range(player); entry != last; ++entry) {
    found.push_back(entry->second->challenge);
    found.back().from = *entry->second->from->player;
  }
  return found;
}

Task<> Challenges::greet(ClientLink socket, std::string player) {
  const auto kept = co_await database_.read(
      [&](db::Connection& connection) { return db::challenges_of(connection, player, since()); });
  Client* client = co_await socket.need();
  for (const db::Challenge& open : kept) send_challenge(*client, open, true, "open");
  co_return Nothing{};
}

void Challenges::announce(const db::Challenge& challenge, bool kept, std::string_view status) const {
  for (const std::string& player : {challenge.from.id, challenge.to.id}) {
    for (Client* client : online_.clients_of(player)) send_challenge(*client, challenge, kept, status);
  }
}

}  // namespace crownhead::server
