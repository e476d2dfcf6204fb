// Unguessable values, from libsodium. Any thread may call these.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace crownhead::server {

/// The length of the key that signs guests' tokens.
inline constexpr std::size_t token_key_bytes = 32;

/// Letters and digits. The twelve of an id hold 71 bits.
std::string random_id(std::size_t length = 12);
/// For people to read and type: small letters and digits, none of which looks like another. Each holds 4.9
/// bits.
std::string random_code(std::size_t length);
/// Such a code as it is stored, from one typed in any case and with any spaces or hyphens.
std::string plain_code(std::string code);
std::string random_bytes(std::size_t length);
std::uint32_t random_below(std::uint32_t bound);

/// Takes the same time wherever the two differ.
bool same_secret(std::string_view a, std::string_view b);

}  // namespace crownhead::server
