#include "server/features/clubs/leading.hpp"

#include "server/features/accounts/acts.hpp"

namespace crownhead::server {

Answer<db::Group> led_group(db::Connection& connection, const Caller& by, const std::string& group) {
  if (by.role != db::Role::admin && db::place_in(connection, group, by.player->id) != db::Place::leader)
    return not_allowed("group.not_leader"_key);
  const auto found = db::load_group(connection, group);
  if (!found) return not_found("group.not_found"_key);
  return *found;
}

std::optional<Refusal> refuse_out_of_care(db::Connection& connection, const Caller& by,
                                          const std::string& group, const std::string& player) {
  if (const auto led = led_group(connection, by, group); !led) return led.error();
  if (!db::place_in(connection, group, player)) return not_allowed("group.not_in_it"_key);
  if (by.role != db::Role::admin && db::leads_any_group(connection, player))
    return not_allowed("group.leader_protected"_key);
  return may_touch(connection, by, player);
}

}  // namespace crownhead::server
