#include "server/features/play/notices.hpp"

#include <array>

#include "server/live/room_messages.hpp"

namespace crownhead::server {

Notices::Notices(Api& api, Online& online, LiveGames& games) : followers_(online.listeners) {
  api.requests.add("notices", Access::player, [this](const Caller& caller, protocol::Fields& in) {
    return follow(caller, in.flag("on").value_or(true)).map(plain_ok);
  });
  online.on_departure.emplace_back([this](Client& client) { followers_.remove(client); });
  games.listen([this, &games](const LiveGame& game, const News& news) {
    if (followers_.player_count() > 0) tell(game, news, games.now());
  });
}

Task<> Notices::follow(Caller caller, bool on) {
  Client* client = co_await caller.socket.need();
  followers_.remove(*client);
  if (on) followers_.add(*client);
  client->on_following("notices", on ? Following::directly : Following::no);
  co_return Nothing{};
}

void Notices::tell(const LiveGame& game, const News& news, Instant now) const {
  static constexpr std::array kinds{"start", "turn", "end", "offer", "chat"};
  const db::GameRecord& record = game.room().record();
  if (record.opponent != db::Opponent::person) return;
  for (const Side side : rules::both_sides) {
    if (!record.seats[side] || news.by == side) continue;
    const auto& clients = followers_.clients_of(record.seats[side]->player.id);
    if (clients.empty()) continue;
    protocol::JsonWriter out = protocol::begin_event("notice");
    out.field("kind", kinds.at(static_cast<std::size_t>(news.kind)));
    write_own_game(out.key("about"), game.room(), side, game.audience().lines_written_by(other(side)), now);
    const Message notice = share(out.end_object().take());
    for (Client* client : clients) client->send(notice);
  }
}

}  // namespace crownhead::server
