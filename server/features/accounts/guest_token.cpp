#include "server/features/accounts/guest_token.hpp"

#include <cstring>
#include <stdexcept>

#include <sodium.h>

#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

constexpr std::string_view guest_prefix = "g.";
constexpr int alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
static_assert(token_key_bytes == crypto_auth_KEYBYTES);

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
unsigned char* room_in(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

std::string signature(std::string_view key, std::string_view claim) {
  if (key.size() != token_key_bytes) throw std::runtime_error{"the token key in the database is damaged"};
  std::string mac(crypto_auth_BYTES, '\0');
  crypto_auth(room_in(mac), bytes_of(claim), claim.size(), bytes_of(key));
  return mac;
}

}  // namespace

std::string sign_guest(std::string_view key, const db::Player& guest) {
  const std::string claim = guest.id + ":" + guest.name;
  const std::string raw = signature(key, claim) + claim;
  std::string encoded(sodium_base64_encoded_len(raw.size(), alphabet), '\0');
  sodium_bin2base64(encoded.data(), encoded.size(), bytes_of(raw), raw.size(), alphabet);
  encoded.resize(std::strlen(encoded.c_str()));
  return std::string{guest_prefix} + encoded;
}

std::optional<db::Player> verify_guest(std::string_view key, std::string_view token) {
  if (!token.starts_with(guest_prefix)) return std::nullopt;
  token.remove_prefix(guest_prefix.size());
  std::string raw(token.size(), '\0');
  std::size_t length = 0;
  if (sodium_base642bin(room_in(raw), raw.size(), token.data(), token.size(), nullptr, &length, nullptr,
                        alphabet) != 0 ||
      length <= crypto_auth_BYTES) {
    return std::nullopt;
  }
  const std::string claim = raw.substr(crypto_auth_BYTES, length - crypto_auth_BYTES);
  if (!same_secret(raw.substr(0, crypto_auth_BYTES), signature(key, claim))) return std::nullopt;
  const std::size_t colon = claim.find(':');
  return db::Player{claim.substr(0, colon), claim.substr(colon + 1), db::PlayerKind::guest};
}

}  // namespace crownhead::server
