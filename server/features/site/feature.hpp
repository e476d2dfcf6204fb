// Tells the page what this server has turned on.
#pragma once

#include "server/api/api.hpp"

namespace crownhead::server {

struct SiteFeature {
  SiteFeature(Api& api, const Settings& settings);
};

}  // namespace crownhead::server
