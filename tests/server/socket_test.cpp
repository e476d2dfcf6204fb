// The limits of one WebSocket, to the byte and the millisecond: a real connection, on a clock that stands
// still.
#include <boost/asio/write.hpp>
#include <gmock/gmock.h>

#include "server/net/asio_loop.hpp"
#include "server/net/socket_session.hpp"

namespace crownhead::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using namespace std::chrono_literals;
using asio::ip::tcp;

class StillLoop final : public Loop {
 public:
  void post(std::function<void()> task) override { real.post(std::move(task)); }
  Millis now() const override { return time; }
  std::unique_ptr<Timer> after(Millis delay, std::function<void()> task) override {
    return real.after(delay, std::move(task));
  }

  AsioLoop real;
  Millis time{};
};

/// Takes any message for a hello.
class Counter final : public SocketService {
 public:
  void on_text(Client& client, std::string_view /*text*/) override {
    client.player.emplace();
    ++messages;
  }
  void on_binary(Client& /*client*/) override { ++messages; }
  void on_responsiveness(Client& /*client*/) override {}
  void send_heartbeat(Client& /*client*/) override {}
  void on_close(Client& /*client*/) override {}

  int messages = 0;
};

/// From a client, masked with zeros.
std::string frames(int count, char kind, std::size_t size = 0) {
  std::string one{kind};
  if (size < 126) {
    one += static_cast<char>(0x80 | size);
  } else {
    one += {'\xfe', static_cast<char>(size >> 8), static_cast<char>(size)};
  }
  one.append(4, '\0').append(size, ' ');
  std::string all;
  while (count-- > 0) all += one;
  return all;
}
constexpr char text = '\x81';
constexpr char binary = '\x82';
constexpr char ping = '\x89';

class Socket : public testing::Test {
 protected:
  Socket() {
    tcp::acceptor acceptor{loop.real.context(), {asio::ip::address_v4::loopback(), 0}};
    peer.open(tcp::v4());
    peer.set_option(tcp::socket::receive_buffer_size{4096});
    peer.set_option(tcp::no_delay{true});
    peer.connect(acceptor.local_endpoint());
    TcpSocket accepted{loop.real.context()};
    acceptor.accept(accepted);
    accepted.set_option(tcp::socket::send_buffer_size{4096});

    UpgradeRequest upgrade{http::verb::get, "/ws", 11};
    upgrade.set(http::field::host, "localhost");
    upgrade.set(http::field::connection, "Upgrade");
    upgrade.set(http::field::upgrade, "websocket");
    upgrade.set(http::field::sec_websocket_version, "13");
    upgrade.set(http::field::sec_websocket_key, "AAAAAAAAAAAAAAAAAAAAAA==");
    start_socket_session(site, std::move(accepted), upgrade, "127.0.0.1", nullptr);
    settle();
  }

  void settle() {
    loop.real.context().restart();
    loop.real.context().poll();
  }
  bool is_open() {
    settle();
    return !site.sockets.empty();
  }
  OpenSocket& session() const { return **site.sockets.begin(); }
  void tick_at(Millis time) { session().tick(loop.time = time); }

  void peer_sends(std::string bytes) {
    const Message kept = share(std::move(bytes));
    asio::async_write(peer, asio::buffer(*kept), [kept](const auto&, std::size_t) {});
  }
  void await_messages(int count) {
    loop.real.run_until([&] { return service.messages >= count || site.sockets.empty(); });
    ASSERT_EQ(service.messages, count);
  }
  /// The time from the message `count` to the next, which the peer has sent already.
  std::chrono::steady_clock::duration gap_after(int count) {
    await_messages(count - 1);
    const auto began = std::chrono::steady_clock::now();
    await_messages(count + 1);
    return std::chrono::steady_clock::now() - began;
  }

  Settings settings;
  StillLoop loop;
  Gate gate{settings};
  Router router{settings, gate};
  Counter service;
  Site site{settings, loop, router, &service};
  tcp::socket peer{loop.real.context()};
};

TEST_F(Socket, MayFall256KiBBehindTheMessageThatItIsStuckIn) {
  session().send(share(std::string(1 << 20, ' ')));
  ASSERT_TRUE(is_open());
  for (int kib = 0; kib < 256; ++kib) session().send(share(std::string(1024, ' ')));
  ASSERT_TRUE(is_open());
  session().send(share(" "));
  EXPECT_FALSE(is_open());
}

TEST_F(Socket, IsAwayAfterNineSecondsOfSilenceAndDroppedAfterSixty) {
  peer_sends(frames(1, text));
  await_messages(1);
  tick_at(9s);
  EXPECT_TRUE(session().responsive);
  tick_at(9s + 1ms);
  EXPECT_FALSE(session().responsive);
  tick_at(60s);
  ASSERT_TRUE(is_open());
  tick_at(60s + 1ms);
  EXPECT_FALSE(is_open());
}

TEST_F(Socket, ThatFloodsSmallMessagesIsMadeToWait) {
  peer_sends(frames(1702, binary));
  EXPECT_GE(gap_after(1701), 100ms);
}

TEST_F(Socket, ThatFloodsLargeMessagesIsMadeToWaitSooner) {
  peer_sends(frames(102, text, 16'384));
  EXPECT_GE(gap_after(101), 100ms);
}

TEST_F(Socket, ThatIsMadeToWaitCanStillBeDropped) {
  peer_sends(frames(1701, text));
  await_messages(1701);
  tick_at(61s);
  loop.real.run_until([&] { return site.sockets.empty(); });
  EXPECT_EQ(service.messages, 1701);
}

TEST_F(Socket, MaySendTheLargestMessageAByteToAFragmentButNotFragmentsWithoutEnd) {
  const auto message = [](int fragments, std::size_t size) {
    return frames(1, '\x01', size) + frames(fragments - 2, '\x00', size) + frames(1, '\x80', size);
  };
  peer_sends(message(16'384, 1));
  await_messages(1);
  tick_at(1s);
  peer_sends(message(22'500, 0));
  loop.real.run_until([&] { return site.sockets.empty() || service.messages > 1; });
  EXPECT_FALSE(is_open());
}

TEST_F(Socket, MaySendAThousandPingsBetweenTwoTicks) {
  for (const int round : {1, 2}) {
    tick_at(round * 1s);
    peer_sends(frames(1000, ping) + frames(1, text));
    await_messages(round);
  }
  peer_sends(frames(1, ping) + frames(1, text));
  loop.real.run_until([&] { return site.sockets.empty() || service.messages > 2; });
  EXPECT_FALSE(is_open());
}

}  // namespace
}  // namespace crownhead::server
