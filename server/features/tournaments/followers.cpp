#include "server/features/tournaments/followers.hpp"

#include <algorithm>

#include "server/features/tournaments/writing.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

constexpr int most_followed = 10;
/// A large crowd is told a few at a time, so that no move waits for it.
constexpr int told_at_once = 2;

Millis rest_for(std::size_t followers) {
  return Millis{std::max<std::int64_t>(500, static_cast<std::int64_t>(followers) / 2)};
}

}  // namespace

TournamentFollowers::TournamentFollowers(Api& api, Loop& loop, Online& online, Topics& topics,
                                         Registry& registry)
    : loop_(loop), registry_(registry) {
  api.requests.add("tournament", Access::player, [this](const Caller& caller, protocol::Fields& in) {
    return follow(caller, in.needed_text("tournament"), in.flag("on").value_or(true)).map(plain_ok);
  });
  api.startup.then([] { metrics::set(metrics::Level::tournament_followers, 0); });
  topics.add("tournament", [this](const std::string& id) {
    const auto found = gatherings_.find(id);
    return ready(found == gatherings_.end() ? Answer<Snapshot>{not_found("tournament.not_found"_key)}
                                            : found->second.latest);
  });
  online.on_departure.emplace_back([this](Client& client) {
    while (followed_.contains(&client)) leave(client, std::string{*followed_.at(&client).begin()});
  });
}

Task<> TournamentFollowers::follow(Caller by, std::string id, bool on) {
  Client* client = co_await by.socket.need();
  if (!on) {
    leave(*client, id);
    co_return Nothing{};
  }
  if (followed_[client].size() >= most_followed && !followed_[client].contains(id))
    co_return over_limit("limit.followed_tournaments"_key, most_followed);
  followed_[client].insert(id);
  const auto view = co_await attempt(
      registry_.read(by, id, [](db::Connection&, const SharedView& found) { return found; }));
  client = co_await by.socket.need();
  if (!view) {
    leave(*client, id);
    co_return view.error();
  }
  if (!followed_.contains(client) || !followed_.at(client).contains(id)) co_return Nothing{};
  publish(**view);
  const auto [place, is_first] = gatherings_.try_emplace(id, id);
  if (is_first) publish(**view);
  place->second.crowd.add(*client);
  client->send(place->second.latest.message);
  metrics::set(metrics::Level::tournament_followers, followed_.size());
  // A change that came during the reading had nobody to be told to.
  if (is_first) {
    registry_.view(id).start([this, id](const Answer<SharedView>& now) {
      if (now) return publish(**now);
      if (now.error().code == Code::not_found) tell_removed(id);
    });
  }
  co_return Nothing{};
}

void TournamentFollowers::leave(Client& client, const std::string& id) {
  if (const auto own = followed_.find(&client); own != followed_.end()) {
    own->second.erase(id);
    if (own->second.empty()) followed_.erase(own);
  }
  if (const auto found = gatherings_.find(id); found != gatherings_.end()) {
    found->second.crowd.remove(client);
    if (found->second.crowd.size() == 0) gatherings_.erase(found);
  }
  metrics::set(metrics::Level::tournament_followers, followed_.size());
}

void TournamentFollowers::publish(const View& view) {
  const auto found = gatherings_.find(view.tournament.id);
  if (found == gatherings_.end() || found->second.version >= view.tournament.version) return;
  Gathering& gathering = found->second;
  const std::optional<std::string>& group = view.plan().group;
  if (std::exchange(gathering.group, group) != group && group && gathering.crowd.size() > 0) {
    for (Client* client : disband(view.tournament.id))
      follow({client->player, client->session, client->address, *client, client->role}, view.tournament.id,
             true)
          .start();
    return;
  }
  gathering.version = view.tournament.version;
  gathering.latest.message = share(tournament_message(view));
  gathering.is_told = gathering.crowd.size() == 0;
  if (!gathering.timer) begin_telling(gathering);
}

void TournamentFollowers::tell_removed(const std::string& id) {
  const auto found = gatherings_.find(id);
  if (found == gatherings_.end()) return;
  Crowd& crowd = found->second.crowd;
  crowd.tell(found->second.latest.seq + 1, share(protocol::begin_event("tournament")
                                                     .field("tournament", id)
                                                     .field("removed", true)
                                                     .end_object()
                                                     .take()));
  disband(id);
}

std::vector<Client*> TournamentFollowers::disband(const std::string& id) {
  const Crowd& crowd = gatherings_.at(id).crowd;
  std::vector<Client*> leaving;
  for (const auto& [client, ids] : followed_) {
    if (crowd.has(*client)) leaving.push_back(client);
  }
  for (Client* client : leaving) leave(*client, id);
  return leaving;
}

void TournamentFollowers::begin_telling(Gathering& gathering) {
  if (std::exchange(gathering.is_told, true)) return gathering.timer.reset();
  gathering.line = gathering.crowd.tell_far(++gathering.latest.seq, gathering.latest.message);
  tell_some(gathering, gathering.latest.message);
}

void TournamentFollowers::tell_some(Gathering& gathering, const Message& message) {
  for (int told = 0; told < told_at_once && !gathering.line.empty(); ++told) {
    Client* client = gathering.line.back().get();
    gathering.line.pop_back();
    if (client != nullptr && gathering.crowd.has(*client)) client->send(message);
  }
  gathering.timer =
      gathering.line.empty()
          ? loop_.after(rest_for(gathering.crowd.size()), [this, &gathering] { begin_telling(gathering); })
          : loop_.after(Millis{1}, [this, &gathering, message] { tell_some(gathering, Message{message}); });
}

}  // namespace crownhead::server
