#include "db/store/digest.hpp"

#include <sodium.h>

#include "db/store/connection.hpp"

namespace crownhead::db {

std::string digest(std::string_view bytes) {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw Error{"libsodium cannot start"};
  std::string hash(crypto_generichash_BYTES_MIN, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(),
                     reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
  return hash;
}

}  // namespace crownhead::db
