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

struct HashCost {
  /// What libsodium writes before the salt and the digest.
  std::string_view prefix;
  unsigned long long passes;
  std::size_t memory;
};
constexpr HashCost cost_of_chosen{"$argon2id$v=19$m=65536,t=2,p=1$", 2, std::size_t{65536} * 1024};
constexpr HashCost cost_of_made{"$argon2id$v=19$m=8192,t=1,p=1$", 1, std::size_t{8192} * 1024};

std::optional<std::string> hash_at(const HashCost& cost, const std::string& password) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (sodium_init() < 0 || crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), cost.passes,
                                                 cost.memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return std::nullopt;
  }
  return hash.data();
}

struct HashParts {
  HashCost cost = cost_of_chosen;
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
  HashParts parts{hash.starts_with(cost_of_made.prefix) ? cost_of_made : cost_of_chosen};
  if (!hash.starts_with(parts.cost.prefix)) return std::nullopt;
  hash.remove_prefix(parts.cost.prefix.size());
  const std::size_t between = hash.find('$');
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
  return hash_at(cost_of_chosen, unicode::composed(password));
}

std::optional<MadePassword> make_password() {
  const std::string text = random_code(10);
  const auto hash = hash_at(cost_of_made, text);
  return hash ? std::optional{MadePassword{text, *hash}} : std::nullopt;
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
                      tried.cost.passes, tried.cost.memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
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
