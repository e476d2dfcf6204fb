#include "server/cluster/nats_options.hpp"

#include <fstream>
#include <sstream>

#include "server/cluster/bus.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {
namespace {

void set_servers(natsOptions* options, const std::string& list) {
  std::vector<std::string> urls;
  std::istringstream items{list};
  for (std::string item; std::getline(items >> std::ws, item, ',');)
    urls.push_back(item.substr(0, item.find(' ')));
  std::vector<const char*> pointers(urls.size());
  std::transform(urls.begin(), urls.end(), pointers.begin(),
                 [](const std::string& url) { return url.c_str(); });
  expect_ok(natsOptions_SetServers(options, pointers.data(), static_cast<int>(pointers.size())),
            "the setting nats is not a URL");
}

void set_credentials(natsOptions* options, const ClusterSettings& cluster) {
  if (!cluster.user.empty()) natsOptions_SetUserInfo(options, cluster.user.c_str(), cluster.password.c_str());
  if (!cluster.token.empty()) natsOptions_SetToken(options, cluster.token.c_str());
  if (cluster.credentials_file.empty()) return;
  if (!std::ifstream{cluster.credentials_file}) throw Bus::Error{"cluster.credentials_file cannot be read"};
  natsOptions_SetUserCredentialsFromFiles(options, cluster.credentials_file.c_str(), nullptr);
}

void set_tls(natsOptions* options, const Settings& settings) {
  const ClusterSettings& cluster = settings.cluster;
  if (cluster.tls_cert.empty() != cluster.tls_key.empty())
    throw Bus::Error{"cluster.tls_cert and cluster.tls_key go together"};
  // The library itself ignores the scheme of a URL.
  if (!cluster.tls && cluster.tls_ca.empty() && cluster.tls_cert.empty() &&
      settings.nats.find("tls://") == std::string::npos) {
    return;
  }
  expect_ok(natsOptions_SetSecure(options, true), "this NATS library has no TLS");
  if (!cluster.tls_ca.empty()) {
    expect_ok(natsOptions_LoadCATrustedCertificates(options, cluster.tls_ca.c_str()),
              "cluster.tls_ca cannot be used");
  }
  if (!cluster.tls_cert.empty()) {
    expect_ok(natsOptions_LoadCertificatesChain(options, cluster.tls_cert.c_str(), cluster.tls_key.c_str()),
              "cluster.tls_cert and cluster.tls_key cannot be used");
  }
}

}  // namespace

void expect_ok(natsStatus status, const std::string& otherwise) {
  if (status == NATS_OK) return;
  // The library's own account of a bad URL quotes it, password and all.
  const char* detail = status == NATS_SSL_ERROR ? nats_GetLastError(nullptr) : nullptr;
  throw Bus::Error{otherwise + " (" + (detail != nullptr ? detail : natsStatus_GetText(status)) + ")"};
}

NatsOptions nats_options(const Settings& settings) {
  natsOptions* options = nullptr;
  expect_ok(natsOptions_Create(&options), "its library did not start");
  NatsOptions owned{options, natsOptions_Destroy};
  set_servers(options, settings.nats);
  set_credentials(options, settings.cluster);
  set_tls(options, settings);

  natsOptions_SetName(options, (settings.cluster.name + " " + settings.role).c_str());
  // The shared pool has one thread, which keeps the order of messages across subjects.
  natsOptions_UseGlobalMessageDelivery(options, true);
  // Otherwise the library holds each message back for a millisecond. Links do their own batching.
  natsOptions_SetSendAsap(options, true);
  natsOptions_SetMaxReconnect(options, -1);
  natsOptions_SetReconnectWait(options, 200);
  natsOptions_SetReconnectJitter(options, 100, 200);
  const std::int64_t timeout_ms = std::int64_t{1000} * settings.cluster.timeout_seconds;
  natsOptions_SetTimeout(options, timeout_ms);
  natsOptions_SetWriteDeadline(options, timeout_ms);
  natsOptions_SetPingInterval(options, timeout_ms / 2);
  return owned;
}

}  // namespace crownhead::server
