#include "server/runtime/secrets.hpp"

#include <stdexcept>

#include <sodium.h>

namespace crownhead::server {
namespace {

void start_sodium() {
  static const int status = sodium_init();
  if (status < 0) throw std::runtime_error{"libsodium cannot start"};
}

}  // namespace

std::string random_code(std::size_t length) {
  constexpr std::string_view signs = "abcdefghjkmnpqrstuvwxyz23456789";
  std::string code(length, ' ');
  for (char& sign : code) sign = signs[random_below(signs.size())];
  return code;
}

std::string plain_code(std::string code) {
  std::erase_if(code, [](char sign) { return sign == ' ' || sign == '-'; });
  for (char& sign : code) sign = static_cast<char>(std::tolower(static_cast<unsigned char>(sign)));
  return code;
}

std::string random_bytes(std::size_t length) {
  start_sodium();
  std::string bytes(length, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

std::uint32_t random_below(std::uint32_t bound) {
  start_sodium();
  return randombytes_uniform(bound);
}

std::string random_id(std::size_t length) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  std::string id;
  while (id.size() < length) {
    for (const char byte : random_bytes(length + 4)) {
      if (const auto index = static_cast<std::size_t>(byte & 63); index < alphabet.size())
        id += alphabet[index];
    }
  }
  id.resize(length);
  return id;
}

bool same_secret(std::string_view a, std::string_view b) {
  return a.size() == b.size() && (a.empty() || sodium_memcmp(a.data(), b.data(), a.size()) == 0);
}

}  // namespace crownhead::server
