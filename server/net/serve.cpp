#include "server/net/serve.hpp"

#include <csignal>

#include <boost/asio/signal_set.hpp>
#include <sys/resource.h>

#include "rules/quote.hpp"
#include "server/net/accept.hpp"
#include "server/net/asio_loop.hpp"
#include "server/net/http_session.hpp"
#include "server/net/lan_address.hpp"
#include "server/runtime/exit_deadline.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using asio::ip::tcp;
using Acceptor = tcp::acceptor::rebind_executor<asio::io_context::executor_type>::other;

constexpr int going_away = 1001;
/// The steps of stopping, which must stay under 2 s.
constexpr Millis flushing_time = 600ms;
constexpr Millis farewell_time = 500ms;
constexpr Millis stopping_time = 1600ms;

/// Every socket takes a descriptor, and the usual soft limit is only 1024.
void raise_descriptor_limit() {
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

/// Binds the port. Returns what went wrong, if anything.
std::optional<std::string> listen(Acceptor& acceptor, const Settings& settings) try {
  const tcp::endpoint endpoint =
      *tcp::resolver{acceptor.get_executor()}
           .resolve(settings.host, std::to_string(settings.port), tcp::resolver::passive)
           .begin();
  acceptor.open(endpoint.protocol());
  acceptor.set_option(tcp::acceptor::reuse_address{true});
  acceptor.bind(endpoint);
  acceptor.listen();
  return std::nullopt;
} catch (const boost::system::system_error& error) {
  const std::string cause = error.code() == asio::error::address_in_use
                                ? "the port is already in use. Choose another with --port"
                                : error.code().message();
  return "Cannot listen on " + rules::quote(settings.host) + " port " + std::to_string(settings.port) + ": " +
         cause + ".";
}

SiteUrls urls_of(const tcp::endpoint& endpoint, const Settings& settings) {
  const auto url = [&](const std::string& host) {
    return "http://" + host + ":" + std::to_string(endpoint.port()) + "/";
  };
  const asio::ip::address address = endpoint.address();
  SiteUrls urls{url(address.is_unspecified() ? "127.0.0.1"
                    : address.is_v6()        ? "[" + address.to_string() + "]"
                                             : address.to_string())};
  if (!settings.public_url.empty()) {
    urls.to_share.push_back(settings.public_url + "/");
  } else if (address.is_unspecified()) {
    for (const std::string& host : lan_addresses()) urls.to_share.push_back(url(host));
  }
  return urls;
}

/// Ticks every socket once a second. Many are taken in slices, so that their pings hold up no move for long.
void tick_sockets(Site& site, std::unique_ptr<Timer>& timer, std::size_t slice = 0, std::size_t slices = 1) {
  if (slice == 0) slices = std::clamp<std::size_t>(site.sockets.size() / 100, 1, 100);
  timer = site.loop.after(Millis{1000 / slices}, [&site, &timer, slice, slices] {
    tick_sockets(site, timer, (slice + 1) % slices, slices);
  });
  const Millis now = site.loop.now();
  for (std::size_t bucket = slice; bucket < site.sockets.bucket_count(); bucket += slices) {
    std::for_each(site.sockets.begin(bucket), site.sockets.end(bucket),
                  [now](OpenSocket* socket) { socket->tick(now); });
  }
}

void run_until_signal(AsioLoop& loop, asio::signal_set& signals) {
  int signal = 0;
  signals.async_wait([&](const boost::system::error_code&, int number) { signal = number; });
  loop.run_until([&] { return signal != 0; });
  log::info(signal == SIGINT ? "Stopping on SIGINT." : "Stopping on SIGTERM.");
}

void run_at_most(AsioLoop& loop, Millis time, const std::function<bool()>& done) {
  bool late = false;
  const auto timer = loop.after(time, [&] { late = true; });
  loop.run_until([&] { return late || done(); });
}

void finish_work(AsioLoop& loop, Role& role) {
  const auto finished = std::make_shared<bool>(false);
  role.finish_work([finished] { *finished = true; });
  run_at_most(loop, flushing_time, [&] { return *finished; });
}

/// Tells every client, and gives them a moment to hear it.
void close_sockets(AsioLoop& loop, Site& site) {
  for (OpenSocket* socket : site.sockets) socket->close(going_away, "The server is stopping.");
  run_at_most(loop, farewell_time, [&] { return site.sockets.empty(); });
}

}  // namespace

std::optional<std::string> serve(const Settings& settings, const StartRole& start_role,
                                 const std::function<void(const SiteUrls&)>& on_ready) {
  raise_descriptor_limit();
  // A closed log pipe and a file size limit are errors to handle, not reasons to die.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);

  // These outlive the rest, so that its end is timed too, and a second signal does not cut it short.
  std::optional<ExitDeadline> deadline;
  AsioLoop loop;
  std::optional<asio::signal_set> signals;
  Acceptor acceptor{loop.context()};
  if (auto problem = listen(acceptor, settings)) return problem;
  const auto started = start_role(loop);
  if (!started) return started.error();
  Role& role = **started;

  Site site{settings, loop, role.router(), role.sockets()};
  Entrance entrance{settings};
  std::unique_ptr<Timer> pause;
  std::unique_ptr<Timer> ticker;
  accept_all(acceptor, loop, pause,
             [&](TcpSocket socket) { start_http_session(site, entrance, std::move(socket)); });
  tick_sockets(site, ticker);
  metrics::set(metrics::Level::sockets, 0);

  signals.emplace(loop.context(), SIGINT, SIGTERM);
  SiteUrls urls = urls_of(acceptor.local_endpoint(), settings);
  if (const std::string path = role.setup_path(); !path.empty())
    urls.setup = (urls.to_share.empty() ? urls.here : urls.to_share.front()) + path;
  on_ready(urls);
  run_until_signal(loop, *signals);

  deadline.emplace(stopping_time);
  acceptor.close();
  site.closing = true;
  finish_work(loop, role);
  close_sockets(loop, site);
  role.say_goodbye();
  return std::nullopt;
}

}  // namespace crownhead::server
