// Who is behind a request that may have come through reverse proxies.
#pragma once

#include <string>
#include <string_view>

#include "server/runtime/address_list.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

struct Sender {
  std::string address;
  /// The name, and any port, that they asked for.
  std::string host;
};

class Forwarding {
 public:
  explicit Forwarding(const Settings& settings) : proxies_(settings.trusted_proxies) {}

  bool trusts(std::string_view peer) const { return proxies_.contains(peer); }

  /// `peer` is the other end of the connection, and the rest are headers. Each proxy adds its own peer to the
  /// right of X-Forwarded-For, so that is read from the right for as long as a trusted proxy wrote it.
  Sender sender_of(const std::string& peer, std::string_view host, std::string_view forwarded_for,
                   std::string_view forwarded_host);

 private:
  AddressList proxies_;
  bool warned_ = false;
};

}  // namespace crownhead::server
