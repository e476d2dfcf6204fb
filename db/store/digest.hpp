#pragma once

#include <string>
#include <string_view>

namespace crownhead::db {

/// BLAKE2b, in 16 bytes. Any thread may call this.
std::string digest(std::string_view bytes);

}  // namespace crownhead::db
