#include "server/net/socket_session.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/http_date.hpp"
#include "server/net/pause.hpp"
#include "server/net/queued_socket.hpp"
#include "server/runtime/metrics.hpp"

namespace crownhead::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;
using std::chrono::seconds;

constexpr Millis heartbeat_period = 3s;
/// How long the other end has to answer a close.
constexpr Millis closing_time = 3s;
constexpr int policy_violation = 1008;
constexpr int too_big = 1009;
/// In multiples of `unsent_bytes`.
constexpr std::size_t largest_burst = 16;
/// How long a socket that floods goes unread.
constexpr Millis resting_time = 100ms;
/// Between two ticks. Beast reads on past them by itself, so a flood of these cannot be slowed, only cut.
constexpr int most_control_frames = 1000;
/// So it does past empty fragments. This is what may be read between two ticks and come to no message, in
/// multiples of `message_bytes`: enough for one that is sent a byte to a fragment.
constexpr int most_framing = 8;
constexpr int longest_frame_header = 14;

/// What it costs to read a message, in small messages.
int weight_of(std::size_t bytes) { return 1 + static_cast<int>(bytes / 1024); }

/// Each second, a whole allowance of the largest messages. Only what would be refused anyway comes faster.
Rate reading_rate(const Settings& settings) {
  const std::int64_t weight =
      std::int64_t{settings.limits.messages_in_20_seconds} * weight_of(settings.limits.message_bytes);
  return settings.rate(static_cast<int>(std::min<std::int64_t>(weight, std::numeric_limits<int>::max())), 1s);
}

/// Beast also writes the refusal of a faulty handshake.
void complete_handshake_answer(websocket::response_type& answer) {
  answer.set(beast::http::field::date, http_date());
  if (answer.result() == beast::http::status::switching_protocols) return;
  if (answer.result() == beast::http::status::upgrade_required) {
    answer.set(beast::http::field::upgrade, "websocket");
    answer.set(beast::http::field::connection, "Upgrade");
  }
  answer.keep_alive(false);
}

class SocketSession final : public OpenSocket, QueuedSocket::Owner {
 public:
  SocketSession(Site& site, TcpSocket socket, std::shared_ptr<void> place)
      : site_(site),
        place_(std::move(place)),
        stream_(std::move(socket), static_cast<Owner&>(*this)),
        opened_at_(site.loop.now()),
        heard_at_(opened_at_),
        beat_at_(opened_at_) {}

  void accept(const UpgradeRequest& upgrade) {
    site_.sockets.insert(this);
    metrics::set(metrics::Level::sockets, site_.sockets.size());
    // `on_part` applies the limit, as Beast would close without naming it.
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type kind, beast::string_view payload) {
      if (site_.settings.is_at(most_control_frames, control_frames_++)) return drop();
      hear();
      if (kind == websocket::frame_type::pong && payload == std::to_string(pings_)) measure_lag();
    });
    stream_.set_option(websocket::stream_base::decorator{&complete_handshake_answer});
    stream_.async_accept(upgrade, [self = self()](const beast::error_code& error) {
      if (error) return self->finish();
      self->accepted_ = true;
      self->read();
    });
  }

  void send(const Message& message) override { send_frame(QueuedSocket::Framing::text, message); }

  void close(int code, std::string_view reason) override {
    if (closing_since_) return;
    if (!accepted_) return drop();
    closing_since_ = site_.loop.now();
    stream_.async_close({static_cast<websocket::close_code>(code), reason},
                        [self = self()](const beast::error_code&) { self->drop(); });
    if (reading_paused_) read();
  }

  void flush() override {
    flush_due_ = false;
    const auto flushed = dropped_ ? QueuedSocket::Flushed::broken : socket().flush();
    blocked_ = flushed == QueuedSocket::Flushed::blocked;
    if (flushed == QueuedSocket::Flushed::broken) drop();
    if (blocked_) {
      socket().next_layer().async_wait(TcpSocket::wait_write,
                                       [self = self()](const beast::error_code&) { self->flush(); });
    }
    if (reading_paused_) read();
  }

  void tick(Millis now) override {
    const Limits& limits = site_.settings.limits;
    control_frames_ = 0;
    unclaimed_bytes_ = 0;
    if (closing_since_ ? now - *closing_since_ > closing_time
                       : now - heard_at_ > seconds{limits.drop_seconds}) {
      return drop();
    }
    if (!player) {
      if (!held_back && now - opened_at_ > seconds{limits.request_seconds}) {
        close(policy_violation, "No hello within " + std::to_string(limits.request_seconds) + " s.");
      }
      return;
    }
    if (responsive && now - heard_at_ > seconds{limits.away_seconds}) {
      responsive = false;
      site_.api->on_responsiveness(*this);
    }
    if (now - beat_at_ + 100ms >=
        std::min<Millis>(heartbeat_period, Millis{seconds{limits.away_seconds}} / 3)) {
      beat_at_ = now;
      site_.api->send_heartbeat(*this);
      ping();
    }
  }

 private:
  std::shared_ptr<SocketSession> self() {
    return std::static_pointer_cast<SocketSession>(shared_from_this());
  }

  std::size_t message_limit() const { return site_.settings.limits.message_bytes; }
  std::size_t unsent_limit() const { return site_.settings.limits.unsent_bytes; }

  QueuedSocket& socket() { return stream_.next_layer(); }

  /// Nothing may follow a close frame, whichever side began the closing.
  void send_frame(QueuedSocket::Framing framing, const Message& payload) {
    if (!closing_since_ && stream_.is_open()) socket().queue(framing, payload);
  }

  void on_queued() override {
    // A burst of the server's own making is not held against a client that keeps up.
    if (socket().waiting_bytes() > (blocked_ ? 1 : largest_burst) * unsent_limit()) return drop();
    if (blocked_ || std::exchange(flush_due_, true)) return;
    site_.flush_soon(self());
  }

  void on_read(std::size_t bytes) override {
    unclaimed_bytes_ += static_cast<std::int64_t>(bytes);
    const Settings& settings = site_.settings;
    if (settings.rate_limits && unclaimed_bytes_ > std::int64_t{most_framing} * settings.limits.message_bytes)
      drop();
  }

  /// No more requests are taken from a client while the answers to its earlier ones are piling up.
  void read() {
    reading_paused_ = !closing_since_ && socket().waiting_bytes() > unsent_limit() / 4;
    if (reading_paused_) return;
    stream_.async_read_some(buffer_, message_limit() + 1 - buffer_.size(),
                            [self = self()](const beast::error_code& error, std::size_t /*bytes*/) {
                              error ? self->finish() : self->on_part();
                            });
  }

  void on_part() {
    if (buffer_.size() > message_limit()) {
      buffer_.clear();
      close(too_big, "The message is too large: the limit is " + std::to_string(message_limit()) + " bytes.");
    } else if (stream_.is_message_done()) {
      return on_message();
    }
    read();
  }

  void on_message() {
    hear();
    if (closing_since_) {
      // Nothing more is taken from a socket that is on its way out.
    } else if (stream_.got_text()) {
      site_.api->on_text(*this, {static_cast<const char*>(buffer_.cdata().data()), buffer_.size()});
    } else {
      site_.api->on_binary(*this);
    }
    const bool floods = !intake_.take(reading_rate(site_.settings), heard_at_, weight_of(buffer_.size()));
    unclaimed_bytes_ -= static_cast<std::int64_t>(buffer_.size()) + longest_frame_header;
    buffer_.clear();
    // The first ping goes out early, so that lag is known before the first move.
    if (pings_ == 0 && player) ping();
    floods ? rest() : read();
  }

  /// Refusing a message is work too, and one socket could fill all of the loop's time with it.
  void rest() {
    pause_then(stream_.get_executor(), resting_time, [self = self()] { self->read(); });
  }

  void hear() {
    heard_at_ = site_.loop.now();
    if (!std::exchange(responsive, true)) site_.api->on_responsiveness(*this);
  }

  void ping() {
    pinged_at_ = site_.loop.now();
    send_frame(QueuedSocket::Framing::ping, share(std::to_string(++pings_)));
  }

  void measure_lag() {
    const auto sent = std::exchange(pinged_at_, std::nullopt);
    if (sent) lag = lag == Millis{} ? heard_at_ - *sent : (lag + (heard_at_ - *sent)) / 2;
  }

  /// Cuts the connection. The read that is waiting, or the one after the flush or rest that is, fails and
  /// ends the session.
  void drop() {
    closing_since_ = site_.loop.now();
    beast::error_code ignored;
    socket().next_layer().close(ignored);
    dropped_ = true;
  }

  void finish() {
    drop();
    place_.reset();
    site_.sockets.erase(this);
    metrics::set(metrics::Level::sockets, site_.sockets.size());
    site_.api->on_close(*this);
  }

  Site& site_;
  std::shared_ptr<void> place_;
  websocket::stream<QueuedSocket, false> stream_;
  beast::flat_buffer buffer_;

  bool accepted_ = false;
  bool flush_due_ = false;
  /// The system takes no more for now.
  bool blocked_ = false;
  bool dropped_ = false;
  bool reading_paused_ = false;

  Millis opened_at_;
  Millis heard_at_;
  Millis beat_at_;
  std::optional<Millis> pinged_at_;
  unsigned pings_ = 0;
  unsigned control_frames_ = 0;
  std::int64_t unclaimed_bytes_ = 0;
  Bucket intake_;

  std::optional<Millis> closing_since_;
};

}  // namespace

void start_socket_session(Site& site, TcpSocket socket, const UpgradeRequest& upgrade, std::string address,
                          std::shared_ptr<void> place) {
  const auto session = std::make_shared<SocketSession>(site, std::move(socket), std::move(place));
  session->address = std::move(address);
  session->accept(upgrade);
}

}  // namespace crownhead::server
