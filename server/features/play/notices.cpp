#include "server/features/play/notices.hpp"

#include <array>

#include "server/app/core.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {

Notices::Notices(Core& core) : core_(core) {
  core.games.listen([this](const LiveGame& game, const News& news) { tell(game, news); });
}

void Notices::handle(Client& client, const protocol::FollowNotices& request, const Reply& reply) {
  remove(client);
  if (request.on) followers_[client.player->id].push_back(&client);
  reply.ok();
}

void Notices::remove(Client& client) {
  const auto found = followers_.find(client.player->id);
  if (found == followers_.end()) return;
  std::erase(found->second, &client);
  if (found->second.empty()) followers_.erase(found);
}

void Notices::tell(const LiveGame& game, const News& news) const {
  static constexpr std::array kinds{"start", "turn", "end", "offer", "chat"};
  const db::GameRecord& record = game.room().record();
  if (followers_.empty() || record.opponent != db::Opponent::person) return;
  for (const Side side : rules::both_sides) {
    if (!record.seats[side] || news.by == side) continue;
    const auto found = followers_.find(record.seats[side]->player.id);
    if (found == followers_.end()) continue;
    protocol::JsonWriter out = protocol::begin_event("notice");
    out.field("kind", kinds.at(static_cast<std::size_t>(news.kind)));
    write_own_game(out.key("about"), game.room(), side, game.audience().lines_written_by(other(side)),
                   core_.now());
    const Message notice = share(out.end_object().take());
    for (Client* client : found->second) client->send(notice);
  }
}

}  // namespace crownhead::server
