#include "server/api/access.hpp"

#include <optional>

namespace crownhead::server {

Refusal members_only_refusal() { return not_allowed("access.members_only"_key); }

std::optional<Refusal> Gate::judge(Access access, const Caller& caller) const {
  const bool is_member = caller.player && caller.player->kind != db::PlayerKind::guest;
  if (access == Access::outsider) return std::nullopt;
  if (settings_.members_only && !is_member) return members_only_refusal();
  if (access >= Access::moderator) {
    if (!caller.player) return Refusal{Code::bad_token, "access.sign_in"_key};
    const db::Role needed = access == Access::moderator   ? db::Role::moderator
                            : access == Access::organiser ? db::Role::organiser
                                                          : db::Role::admin;
    if (caller.role == needed || caller.role == db::Role::admin) return std::nullopt;
    return not_allowed("access.role"_key, {{"role", std::string{name_of(needed)}}});
  }
  if (is_member) return std::nullopt;
  if (access == Access::account) {
    return caller.player ? not_allowed("access.guest"_key) : Refusal{Code::bad_token, "access.sign_in"_key};
  }
  if (access == Access::player && !caller.player) return Refusal{Code::bad_token, "access.token"_key};
  return std::nullopt;
}

Task<Caller> Gate::admit(Access access, std::optional<std::string> token, std::string address) const {
  Caller caller{.address = std::move(address)};
  if (token && access >= (settings_.members_only ? Access::anyone : Access::viewer)) {
    const Identity identity = co_await identify(*token);
    caller.player = identity.player;
    caller.session = identity.session;
    caller.role = identity.standing.role;
  }
  co_await judge(access, caller);
  co_return caller;
}

}  // namespace crownhead::server
