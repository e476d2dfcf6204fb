// The value of an answer's Date header.
#pragma once

#include <string>

namespace crownhead::server {

/// The present time, such as "Sun, 06 Nov 1994 08:49:37 GMT".
std::string http_date();

}  // namespace crownhead::server
