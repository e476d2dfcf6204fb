// Marks off runs of bytes in a stream: each comes after its length, in four bytes, low first.
#pragma once

#include <string>
#include <string_view>

namespace crownhead::server {

inline constexpr std::size_t length_bytes = 4;

inline void append_with_length(std::string& stream, std::string_view bytes) {
  for (std::size_t i = 0; i < length_bytes; ++i) stream += static_cast<char>(bytes.size() >> (8 * i));
  stream += bytes;
}

/// `stream` has at least `length_bytes`.
inline std::size_t length_at(std::string_view stream) {
  std::size_t length = 0;
  for (std::size_t i = length_bytes; i-- > 0;) length = length << 8 | static_cast<unsigned char>(stream[i]);
  return length;
}

}  // namespace crownhead::server
