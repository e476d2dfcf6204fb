// A guest's token holds their id and name, signed. So a visit stores nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "db/records.hpp"

namespace crownhead::server {

/// `g.` and then, in URL-safe base64, an HMAC followed by `id:name`. The same guest gives the same token.
std::string sign_guest(std::string_view key, const db::Player& guest);

/// The guest, if `key` signed this token.
std::optional<db::Player> verify_guest(std::string_view key, std::string_view token);

}  // namespace crownhead::server
