#include "server/features/lobby/challenges.hpp"

#include <algorithm>

#include "db/players.hpp"
#include "rules/quote.hpp"
#include "server/app/core.hpp"
#include "server/features/lobby/lobby.hpp"
#include "server/features/lobby/pairing.hpp"
#include "server/live/new_game.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using protocol::Code;
using protocol::Refusal;

/// All of them are sent after each hello, so they must not grow without bound.
constexpr int most_received = 20;

Refusal challenge_is_gone() { return {Code::not_found, "That challenge has been answered or withdrawn."}; }

protocol::Terms terms_of(const db::Challenge& challenge) {
  return {challenge.variant, challenge.clock, challenge.rated, challenge.random_opening};
}

Message challenge_event(const db::Challenge& challenge, bool kept, std::string_view status) {
  protocol::JsonWriter out = protocol::begin_event("challenge");
  write_player(out.field("challenge", challenge.id).key("from"), challenge.from);
  write_player(out.key("to"), challenge.to);
  write_terms_fields(out, terms_of(challenge));
  if (kept) out.field("kept", true);
  out.field("color", challenge.color ? name_of(*challenge.color) : "random").field("status", status);
  return share(out.end_object().take());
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
    return Refusal{Code::not_allowed, "You have a challenge to that player open already."};
  if (settings.is_at(settings.limits.seeks, std::ranges::count_if(rivals, is_own)))
    return over_limit("open challenges", settings.limits.seeks);
  if (std::ranges::count_if(rivals, is_theirs) >= most_received)
    return over_limit("challenges waiting for that player", most_received);
  return std::nullopt;
}

std::optional<Refusal> judge_addressee(const db::Challenge& wanted) {
  if (wanted.to.id == wanted.from.id) return Refusal{Code::not_allowed, "You cannot challenge yourself."};
  if (wanted.to.id.starts_with("cpu-"))
    return Refusal{Code::not_allowed, "To play the CPU, create a bot game."};
  if (may_play(terms_of(wanted), wanted.to))
    return Refusal{Code::not_allowed, "That player is a guest, and rated games need an account."};
  return std::nullopt;
}

}  // namespace

Challenges::Challenges(Core& core, Lobby& lobby) : core_(core), lobby_(lobby) {
  core.games.listen([this](const LiveGame& game, const News& news) {
    if (!ties_to_board(game.room(), news)) return;
    for (const auto& seat : game.room().record().seats.values) withdraw_urgent(seat->player);
  });
}

std::int64_t Challenges::since() const {
  return unix_now() - std::chrono::seconds{std::chrono::days{core_.settings.invite_days}}.count();
}

void Challenges::handle(Client& client, const protocol::Challenge& request, const Reply& reply) {
  const auto& [variant, clock, rated, random_opening] = request.terms;
  const db::Challenge wanted{random_id(), unix_now(), *client.player, {}, request.color, variant,
                             clock,       rated,      random_opening};
  check_entrant(core_, *client.player, request.terms,
                [this, wanted, name = request.player, reply](const auto& checked) {
                  if (!checked) return reply.refuse(checked.error());
                  // A guest who has not played yet is known only while online.
                  const auto online = core_.online.clients_of(name);
                  core_.store.read(
                      [wanted, name, known = online.empty() ? std::nullopt : online.front()->player,
                       since = since()](db::Connection& connection)
                          -> std::optional<std::pair<db::Challenge, std::vector<db::Challenge>>> {
                        const auto to = known ? known : db::find_player(connection, name);
                        if (!to || db::standing_of(connection, to->id).banned) return std::nullopt;
                        db::Challenge challenge = wanted;
                        challenge.to = *to;
                        return std::pair{challenge, with_kept_rivals({}, connection, challenge, since)};
                      },
                      [this, name, reply](const auto& found) {
                        if (!found) return reply.refuse(protocol::unavailable());
                        if (*found) return issue((*found)->first, (*found)->second, reply);
                        reply.refuse({Code::not_found, "There is no player " + rules::quote(name) + "."});
                      });
                });
}

void Challenges::issue(db::Challenge challenge, const std::vector<db::Challenge>& kept, const Reply& reply) {
  if (auto refusal = judge_addressee(challenge)) return reply.refuse(*refusal);
  const auto confirm = [this, reply](const db::Challenge& issued, bool is_kept) {
    announce(issued, is_kept, "open");
    reply.ok([&](protocol::JsonWriter& out) { out.field("challenge", issued.id); });
  };
  std::vector<db::Challenge> rivals;
  add_rivals(rivals, challenge, [this](const std::string& player) { return passing_of(player); });

  if (db::is_correspondence(challenge.clock) || core_.online.clients_of(challenge.to.id).empty()) {
    // The kept ones are read again, as others may have been stored meanwhile.
    return core_.store.write(
        [challenge, rivals, since = since(), &settings = core_.settings](db::Connection& connection) {
          auto refusal =
              judge_among(with_kept_rivals(rivals, connection, challenge, since), challenge, settings);
          if (!refusal) db::insert_challenge(connection, challenge, since);
          return refusal;
        },
        [challenge, confirm, reply](const auto& refusal) {
          if (!refusal) return reply.refuse(protocol::unavailable());
          *refusal ? reply.refuse(**refusal) : confirm(challenge, true);
        });
  }

  const auto from = reply.client();
  if (!from) return;
  rivals.insert(rivals.end(), kept.begin(), kept.end());
  if (auto refusal = judge_among(rivals, challenge, core_.settings)) return reply.refuse(*refusal);
  const std::string id = challenge.id;
  const Passing& passing = passing_[id] = {std::move(challenge), from.get()};
  by_player_.emplace(passing.challenge.from.id, &passing);
  by_player_.emplace(passing.challenge.to.id, &passing);
  confirm(passing.challenge, false);
}

void Challenges::handle(Client& /*client*/, const protocol::AnswerChallenge& request, const Reply& reply) {
  if (const auto found = passing_.find(request.challenge); found != passing_.end())
    return answer(db::Challenge{found->second.challenge}, false, request.action, reply);
  core_.store.read([id = request.challenge, since = since()](
                       db::Connection& connection) { return db::load_challenge(connection, id, since); },
                   [this, action = request.action, reply](const auto& found) {
                     if (!found) return reply.refuse(protocol::unavailable());
                     *found ? answer(**found, true, action, reply) : reply.refuse(challenge_is_gone());
                   });
}

void Challenges::answer(const db::Challenge& challenge, bool kept, Action action, const Reply& reply) {
  const auto client = reply.client();
  if (!client) return;
  const bool cancels = action == Action::cancel;
  if (client->player->id != (cancels ? challenge.from : challenge.to).id) {
    return reply.refuse({Code::not_allowed, cancels ? "Only the challenger can withdraw a challenge."
                                                    : "That challenge is not addressed to you."});
  }
  if (action == Action::accept) {
    return check_entrant(core_, *client->player, terms_of(challenge),
                         [this, challenge, kept, reply](const auto& checked) {
                           if (!checked) return reply.refuse(checked.error());
                           kept ? accept_kept(challenge, reply) : accept_passing(challenge.id, reply);
                         });
  }
  const std::string_view status = cancels ? "cancelled" : "declined";
  if (kept) return close_kept(challenge, status, reply);
  close_passing(challenge.id, status);
  reply.ok();
}

void Challenges::accept_passing(const std::string& id, const Reply& reply) {
  const auto found = passing_.find(id);
  if (found == passing_.end()) return reply.refuse(challenge_is_gone());
  const auto taker = reply.client();
  if (!taker) return;
  const auto [challenge, from] = found->second;
  db::GameRecord record = game_between(terms_of(challenge), *from->player, *taker->player, challenge.color);
  record.paired = true;
  pair(core_, std::move(record), {Reply{*from, ""}, reply});
  close_passing(id, "accepted");
  // At once, or a second one could be accepted while this game is being stored.
  for (const Client* client : {from, taker.get()}) {
    lobby_.end_seeks_of(client->player->id);
    withdraw_urgent(*client->player);
  }
}

void Challenges::accept_kept(const db::Challenge& challenge, const Reply& reply) {
  const bool needs_both = db::is_real_time(challenge.clock);
  if (needs_both && core_.online.clients_of(challenge.from.id).empty()) {
    return reply.refuse(
        {Code::not_allowed,
         challenge.from.name + " is not online now. You can accept the challenge when you are both here."});
  }
  db::GameRecord record = game_between(terms_of(challenge), challenge.from, challenge.to, challenge.color);
  record.paired = challenge.clock.has_value();
  const Condition take = [challenge, needs_both,
                          since = since()](db::Connection& connection) -> std::optional<Refusal> {
    if (!db::load_challenge(connection, challenge.id, since)) return challenge_is_gone();
    // A game that has only just begun has not withdrawn it yet.
    if (needs_both && challenge.from.kind != db::PlayerKind::bot &&
        db::is_on_the_clock(connection, challenge.from.id))
      return Refusal{Code::not_allowed, challenge.from.name + " is playing another game just now."};
    db::delete_challenge(connection, challenge.id);
    return std::nullopt;
  };
  // The challenger's sockets have asked for nothing, so they hear of no refusal.
  pair(core_, std::move(record), {reply}, take, [this, challenge](LiveGame& game) {
    for (Client* client : core_.online.clients_of(challenge.from.id)) tell_paired(game, *client);
    announce(challenge, true, "accepted");
  });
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

void Challenges::close_kept(const db::Challenge& challenge, std::string_view status,
                            const std::optional<Reply>& reply) {
  core_.store.write(
      [id = challenge.id](db::Connection& connection) { return db::delete_challenge(connection, id); },
      [this, challenge, status, reply](const auto& deleted) {
        if (deleted && *deleted) announce(challenge, true, status);
        if (!reply) return;
        if (!deleted) return reply->refuse(protocol::unavailable());
        *deleted ? reply->ok() : reply->refuse(challenge_is_gone());
      });
}

void Challenges::withdraw_urgent(const db::Player& player) {
  if (player.kind == db::PlayerKind::bot) return;
  const auto is_urgent = [id = player.id](const db::Challenge& open) {
    return open.from.id == id && !db::is_correspondence(open.clock);
  };
  for (const db::Challenge& open : passing_of(player.id)) {
    if (is_urgent(open)) close_passing(open.id, "cancelled");
  }
  core_.store.read([id = player.id, since = since()](
                       db::Connection& connection) { return db::challenges_of(connection, id, since); },
                   [this, is_urgent](const auto& kept) {
                     if (!kept) return;
                     // One without a clock starts no clock when it is accepted.
                     for (const db::Challenge& open : *kept) {
                       if (is_urgent(open) && open.clock) close_kept(open, "cancelled", std::nullopt);
                     }
                   });
}

std::vector<db::Challenge> Challenges::passing_of(const std::string& player) const {
  std::vector<db::Challenge> found;
  for (auto [entry, last] = by_player_.equal_range(player); entry != last; ++entry) {
    found.push_back(entry->second->challenge);
    found.back().from = *entry->second->from->player;
  }
  return found;
}

void Challenges::greet(Client& client) const {
  for (const db::Challenge& open : passing_of(client.player->id))
    client.send(challenge_event(open, false, "open"));
  core_.store.read([id = client.player->id, since = since()](
                       db::Connection& connection) { return db::challenges_of(connection, id, since); },
                   [to = Reply{client, ""}](const auto& kept) {
                     const auto greeted = to.client();
                     if (!kept || !greeted) return;
                     for (const db::Challenge& open : *kept)
                       greeted->send(challenge_event(open, true, "open"));
                   });
}

void Challenges::remove(Client& client) {
  for (const db::Challenge& open : passing_of(client.player->id)) {
    if (passing_.at(open.id).from == &client) close_passing(open.id, "cancelled");
  }
}

void Challenges::announce(const db::Challenge& challenge, bool kept, std::string_view status) const {
  const Message event = challenge_event(challenge, kept, status);
  for (const std::string& player : {challenge.from.id, challenge.to.id}) {
    for (Client* client : core_.online.clients_of(player)) client->send(event);
  }
}

}  // namespace crownhead::server
