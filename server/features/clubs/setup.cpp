#include "server/features/clubs/setup.hpp"

#include <functional>
#include <optional>

#include "server/runtime/secrets.hpp"

namespace crownhead::server {

Setup::Setup(Api& api, Database& database, Accounts& accounts, Staff& staff)
    : database_(database),
      accounts_(accounts),
      staff_(staff),
      key_(database.read_at_once(&db::count_admins) == 0 ? random_id(32) : "") {
  api.routes.add("POST", "/api/v1/setup", Access::outsider, [this](Call& call) {
    protocol::Fields& in = call.body();
    const std::string key = in.needed_text("key");
    const std::string name = read_name(in);
    return make_admin(call.caller.address, key, name, in.needed_text("password"),
                      in.flag("existing").value_or(false))
        .map(std::bind_front(signed_in, 201));
  });
}

Task<Identity> Setup::make_admin(std::string address, std::string key, std::string name, std::string password,
                                 bool existing) {
  if (key_.empty() || in_use_ || !same_secret(key_, key)) co_return setup_is_over();
  in_use_ = true;
  auto admin = co_await attempt(promote(address, name, password, existing));
  in_use_ = false;
  if (admin) key_.clear();
  co_return admin;
}

Task<Identity> Setup::promote(const std::string& address, const std::string& name,
                              const std::string& password, bool existing) {
  // The operator may have made one from the command line since the start.
  const int admins = co_await database_.read(&db::count_admins);
  if (admins > 0) co_return setup_is_over();
  Task<Identity> entering =
      existing ? accounts_.sign_in(address, name, password)
               : accounts_.open_account(address, std::nullopt,
                                        {.name = name, .kind = db::PlayerKind::account}, password);
  const Identity identity = co_await std::move(entering);
  co_await staff_.make_first_admin(identity.player);
  co_return identity;
}

}  // namespace crownhead::server
