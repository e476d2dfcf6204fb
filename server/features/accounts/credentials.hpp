// Passwords and session tokens, and the forms in which they are stored. Any thread may call these.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "db/accounts.hpp"
#include "server/runtime/answer.hpp"

namespace crownhead::server {

/// Why no account may have this name, once it is tidy.
std::optional<Refusal> name_fault(std::string_view name, int most_characters);
/// Why this cannot be a new password.
std::optional<Refusal> password_fault(std::string_view password);

// These take 64 MiB and about a tenth of a second, so never call them on the loop. They give nothing if that
// memory cannot be had.

/// Argon2id with a fresh salt, of the password with its accents composed.
std::optional<std::string> hash_password(std::string_view password);
/// It tries the password as it is and in both normal forms, as older hashes are of whatever was typed. An
/// empty or damaged hash matches nothing, after the same work.
std::optional<bool> password_matches(std::string_view hash, std::string_view password);

/// A random password of 49 bits. That is past guessing even at a far lower cost, so its hash takes 8 MiB and
/// a few milliseconds, and a whole school can be given accounts at once.
struct MadePassword {
  std::string text;
  std::string hash;
};
std::optional<MadePassword> make_password();

struct NewSession {
  std::string token;
  db::Session stored;
};
NewSession new_session(const std::string& player);

/// What is stored of a session's token, or nothing if this is no such token.
std::optional<std::string> session_digest(std::string_view token);

}  // namespace crownhead::server
