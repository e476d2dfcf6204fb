#include "server/features/accounts/account_commands.hpp"

#include <tuple>

#include <fmt/core.h>

#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

Task<db::Player> give_password(Staff& staff, std::string who, std::string hash) {
  const db::Player account = co_await staff.find_account(the_operator(), who);
  co_await staff.set_password(the_operator(), account, hash);
  co_return account;
}

}  // namespace

std::string logged(const Startup& startup, std::string sentence) {
  if (startup.done()) log::info("Operator: " + sentence);
  return sentence;
}

void add_account_commands(Api& api, Staff& staff, Sanctions& sanctions) {
  const auto says = [&api](std::string what) {
    return [&api, what = std::move(what)](const db::Player& player) {
      return logged(api.startup, label(player) + " " + what);
    };
  };
  // NAME HASH KIND, and ROLE from a program that knows of roles.
  api.commands.add("add-account", 3, [&staff, says](const Arguments& words) {
    const db::Member wanted{
        {.name = words[0], .kind = words[2] == "bot" ? db::PlayerKind::bot : db::PlayerKind::account},
        role_named(words.back()).value_or(db::Role::member)};
    return staff.add_account(the_operator(), wanted, words[1]).map(says("has an account."));
  });
  api.commands.add("reset-password", 2, [&staff, says](const Arguments& words) {
    return give_password(staff, words[0], words[1])
        .map(says("has a new password, and is signed out everywhere."));
  });
  api.commands.add("role", 2, [&staff, says](const Arguments& words) {
    const db::Role role = role_named(words[1]).value_or(db::Role::member);
    return staff.set_role(the_operator(), words[0], role)
        .map(says(fmt::format("has the role {}.", name_of(role))));
  });
  using Kind = Sanction::Kind;
  for (const auto& [name, kind, result] : {std::tuple{"mute", Kind::mute, "is muted."},
                                           {"unmute", Kind::unmute, "is not muted."},
                                           {"ban", Kind::ban, "is banned."},
                                           {"unban", Kind::unban, "is not banned."}}) {
    api.commands.add(name, 1,
                     [&sanctions, sanction = Sanction{kind}, tell = says(result)](const Arguments& words) {
                       return sanctions.impose(the_operator(), words[0], sanction).map(tell);
                     });
  }
  api.commands.add("rename", 2, [&sanctions, says](const Arguments& words) {
    return sanctions.rename(the_operator(), words[0], words[1]).map([says](const auto& names) {
      return says("is now " + rules::quote(names.second.name) + ".")(names.first);
    });
  });
}

}  // namespace crownhead::server
