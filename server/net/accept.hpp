// Taking connections for as long as an acceptor is open.
#pragma once

#include <array>
#include <memory>
#include <string>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "protocol/events.hpp"
#include "server/net/http_date.hpp"
#include "server/runtime/answer.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/loop.hpp"

namespace crownhead::server {

/// The work of `accept_all`.
///
/// With no descriptor left, a connection cannot even be accepted, and its client would wait without a word.
/// So a TCP port keeps one descriptor in reserve, and uses it to answer each newcomer in turn with a 503.
template <class Acceptor, class Start>
class Doorway : public std::enable_shared_from_this<Doorway<Acceptor, Start>> {
 public:
  Doorway(Acceptor& acceptor, Loop& loop, std::unique_ptr<Timer>& pause, Start start)
      : acceptor_(acceptor),
        loop_(loop),
        pause_(pause),
        start_(std::move(start)),
        reserve_(acceptor.get_executor()) {
    take_reserve();
  }

  void accept() {
    acceptor_.async_accept([self = this->shared_from_this()](const ErrorCode& error, Socket socket) {
      if (error == boost::asio::error::operation_aborted || !self->acceptor_.is_open()) return;
      error ? self->on_failure(error) : self->on_socket(std::move(socket));
    });
  }

 private:
  using ErrorCode = boost::system::error_code;
  using Protocol = typename Acceptor::protocol_type;
  using Socket = typename Protocol::socket::template rebind_executor<typename Acceptor::executor_type>::other;

  static constexpr Millis pause_after_failure{250};
  /// How long a newcomer has to send the request that is then refused.
  static constexpr Millis longest_refusal{250};

  /// False if there is no descriptor for it.
  bool take_reserve() {
    if (!std::is_same_v<Protocol, boost::asio::ip::tcp> || reserve_.is_open()) return true;
    ErrorCode error;
    reserve_.open(acceptor_.local_endpoint(error).protocol(), error);
    return !error;
  }

  void on_socket(Socket socket) {
    if (!take_reserve()) return turn_away(std::move(socket));
    start_(std::move(socket));
    accept();
  }

  void on_failure(ErrorCode error) {
    const bool none_left = error == boost::asio::error::no_descriptors || error.value() == ENFILE;
    if (loop_.now() >= quiet_until_) {
      quiet_until_ = loop_.now() + std::chrono::minutes{1};
      log::warn("Cannot accept a connection: " +
                (none_left ? "there are no file descriptors left. Raise the limit on open files."
                           : error.message()));
    }
    if (none_left && reserve_.is_open()) {
      reserve_.close(error);
      return accept();
    }
    pause_ = loop_.after(pause_after_failure, [self = this->shared_from_this()] { self->accept(); });
  }

  /// The request is read first, as closing with unread data would reset the connection and lose the answer.
  void turn_away(Socket socket) {
    const auto newcomer = std::make_shared<Socket>(std::move(socket));
    pause_ = loop_.after(longest_refusal, [newcomer] {
      ErrorCode ignored;
      newcomer->cancel(ignored);
    });
    newcomer->async_read_some(boost::asio::buffer(unread_),
                              [self = this->shared_from_this(), newcomer](ErrorCode error, std::size_t) {
                                self->pause_.reset();
                                // A new socket has room for so little, so this does not block.
                                newcomer->send(boost::asio::buffer(refusal()), 0, error);
                                newcomer->close(error);
                                self->accept();
                              });
  }

  static std::string refusal() {
    const std::string body = error_body(Refusal{Code::unavailable, "http.no_room"_key});
    return "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nCache-Control: no-store\r\n"
           "Retry-After: 1\r\nConnection: close\r\nDate: " +
           http_date() + "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
  }

  Acceptor& acceptor_;
  Loop& loop_;
  std::unique_ptr<Timer>& pause_;
  Start start_;
  Socket reserve_;
  Millis quiet_until_{};
  std::array<char, 16'384> unread_{};
};

/// Gives each new socket to `start`. After a failure it waits a little on `pause` rather than spin.
template <class Acceptor, class Start>
void accept_all(Acceptor& acceptor, Loop& loop, std::unique_ptr<Timer>& pause, Start start) {
  std::make_shared<Doorway<Acceptor, Start>>(acceptor, loop, pause, std::move(start))->accept();
}

}  // namespace crownhead::server
