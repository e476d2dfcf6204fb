#include "server/features/accounts/credentials.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <sodium.h>

#include "server/runtime/loop.hpp"
#include "server/runtime/secrets.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t shortest_password = 8;
constexpr std::size_t longest_password = 256;
constexpr std::string_view token_prefix = "s.";
/// 238 bits, which is past guessing, so a quick hash is enough to keep it.
constexpr std::size_t token_length = 40;

/// A character has at most four parts when it is decomposed.
bool is_far_too_long(std::string_view password) { return unicode::length(password) > 4 * longest_password; }

/// What libsodium writes before the salt and the digest at the cost that `hash_password` asks for.
constexpr std::string_view hash_prefix = "$argon2id$v=19$m=65536,t=2,p=1$";
constexpr unsigned long long hash_passes = 2;
constexpr std::size_t hash_memory = std::size_t{65536} * 1024;

struct HashParts {
  std::array<unsigned char, crypto_pwhash_SALTBYTES> salt{};
  std::array<unsigned char, 32> digest{};
};

bool read_base64(std::string_view text, std::span<unsigned char> bytes) {
  std::size_t length = 0;
  return sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &length, nullptr,
                           sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
         length == bytes.size();
}

std::optional<HashParts> parts_of_hash(std::string_view hash) {
  if (!hash.starts_with(hash_prefix)) return std::nullopt;
  hash.remove_prefix(hash_prefix.size());
  const std::size_t between = hash.find('$');
  HashParts parts;
  const bool whole = between != std::string_view::npos && read_base64(hash.substr(0, between), parts.salt) &&
                     read_base64(hash.substr(between + 1), parts.digest);
  return whole ? std::optional{parts} : std::nullopt;
}

}  // namespace

std::optional<Refusal> password_fault(std::string_view password) {
  const std::size_t characters = is_far_too_long(password) ? 0 : unicode::length(unicode::composed(password));
  if (characters >= shortest_password && characters <= longest_password) return std::nullopt;
  return bad_request("password.length"_key,
                     {{"least", std::int64_t{shortest_password}}, {"most", std::int64_t{longest_password}}});
}

std::optional<std::string> hash_password(std::string_view password) {
  const std::string form = unicode::composed(password);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (sodium_init() < 0 || crypto_pwhash_str_alg(hash.data(), form.data(), form.size(), hash_passes,
                                                 hash_memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return std::nullopt;
  }
  return hash.data();
}

std::optional<bool> password_matches(std::string_view hash, std::string_view password) {
  if (is_far_too_long(password)) return false;
  const auto stored = parts_of_hash(hash);
  HashParts tried = stored.value_or(HashParts{});
  std::vector<std::string> forms;
  for (const std::string& form :
       {unicode::composed(password), std::string{password}, unicode::decomposed(password)}) {
    if (std::find(forms.begin(), forms.end(), form) == forms.end()) forms.push_back(form);
  }
  for (const std::string& form : forms) {
    // In libsodium 1.0.18, crypto_pwhash_str_verify gives the same result and the same errno for a lack of
    // memory as for a wrong password. Working the digest out keeps the two apart.
    if (sodium_init() < 0 ||
        crypto_pwhash(tried.digest.data(), tried.digest.size(), form.data(), form.size(), tried.salt.data(),
                      hash_passes, hash_memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
      return std::nullopt;
    }
    if (stored && sodium_memcmp(tried.digest.data(), stored->digest.data(), tried.digest.size()) == 0)
      return true;
  }
  return false;
}

NewSession new_session(const std::string& player) {
  const std::string token = std::string{token_prefix} + random_id(token_length);
  return {token, {random_id(), player, session_digest(token).value(), unix_now()}};
}

std::optional<std::string> session_digest(std::string_view token) {
  if (!token.starts_with(token_prefix)) return std::nullopt;
  std::string digest(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(reinterpret_cast<unsigned char*>(digest.data()),
                     reinterpret_cast<const unsigned char*>(token.data()), token.size());
  return digest;
}

}  // namespace crownhead::server
