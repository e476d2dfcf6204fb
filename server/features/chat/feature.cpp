#include "server/features/chat/feature.hpp"

#include <chrono>

namespace crownhead::server {

ChatFeature::ChatFeature(Api& api, const Settings& settings, const Loop& loop, LiveGames& games)
    : settings_(settings),
      games_(games),
      by_player_(loop, settings.rate(settings.limits.chats_in_10_seconds, std::chrono::seconds{10}),
                 "limit.chats"_key),
      by_spectators_(loop,
                     settings.rate(settings.limits.spectator_chats_in_10_seconds, std::chrono::seconds{10}),
                     "limit.spectator_chats"_key) {
  api.requests.add("chat", Access::player, [this](const Caller& caller, protocol::Fields& in) {
    return say(caller, read_chat(in, settings_.limits)).map(plain_ok);
  });
}

Task<> ChatFeature::say(Caller caller, protocol::Chat line) {
  if (!settings_.chat) co_return not_allowed("chat.off"_key);
  LiveGame* game = co_await games_.reach(line.game);
  const Client* client = co_await caller.socket.need();
  if (!client->games.contains(line.game)) co_return not_allowed("chat.not_following"_key);
  if (client->muted && client->muted_until)
    co_return not_allowed("chat.muted_until"_key, {{"until", protocol::iso_time(*client->muted_until)}});
  if (client->muted) co_return not_allowed("chat.muted"_key);
  co_await by_player_.spend(client->player->id);
  if (!game->audience().is_player(*client)) co_await by_spectators_.spend(line.game);
  co_return co_await game->chat(*client, line.text);
}

}  // namespace crownhead::server
