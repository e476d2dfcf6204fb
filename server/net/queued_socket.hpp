// The stream under a WebSocket: it queues all that is written, and sends it with one system call.
#pragma once

#include <vector>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/site.hpp"

namespace crownhead::server {

/// Beast reads through it, and writes its handshake, pongs and closes into the queue. Events go into the
/// queue directly: Beast would write each by itself, at more than the cost of the move behind it.
class QueuedSocket {
 public:
  using executor_type = TcpSocket::executor_type;  // NOLINT(readability-identifier-naming): Asio's name
  /// The first byte of a whole frame. `none` is for bytes that need no framing.
  enum class Framing : std::uint8_t { none = 0, text = 0x81, ping = 0x89 };
  enum class Flushed { all, blocked, broken };

  class Owner {
   public:
    /// Something was queued, and `flush` is to be called soon.
    virtual void on_queued() = 0;
    virtual void on_read(std::size_t bytes) = 0;

   protected:
    ~Owner() = default;
  };

  QueuedSocket(TcpSocket socket, Owner& owner) : socket_(std::move(socket)), owner_(owner) {}

  void queue(Framing framing, const Message& payload);
  /// Sends as much as the system takes without waiting.
  Flushed flush();
  /// The message at the head of the queue does not count, so a single one may be of any size.
  std::size_t waiting_bytes() const {
    return head_ < queue_.size() ? bytes_ - queue_[head_].payload->size() : 0;
  }

  // What Beast needs of a stream.
  TcpSocket& next_layer() { return socket_; }
  executor_type get_executor() { return socket_.get_executor(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    // The first buffer alone, as `recv` costs less than `recvmsg`.
    const boost::asio::mutable_buffer first = *boost::asio::buffer_sequence_begin(buffers);
    socket_.async_read_some(first, [this, done = std::forward<Handler>(handler)](
                                       const boost::beast::error_code& error, std::size_t bytes) mutable {
      owner_.on_read(bytes);
      done(error, bytes);
    });
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const Message bytes = share(boost::beast::buffers_to_string(buffers));
    queue(Framing::none, bytes);
    boost::asio::post(get_executor(),
                      boost::beast::bind_front_handler(std::forward<Handler>(handler),
                                                       boost::beast::error_code{}, bytes->size()));
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, QueuedSocket& stream, Handler&& handler) {
    stream.flush();
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  struct Entry {
    Message payload;
    Framing framing;
  };

  void consume(std::size_t sent);

  TcpSocket socket_;
  Owner& owner_;
  /// It begins at `head_`. An empty deque would cost every idle socket 600 bytes.
  std::vector<Entry> queue_;
  std::size_t head_ = 0;
  /// How much of the first entry has gone, its header included.
  std::size_t head_sent_ = 0;
  /// Of the payloads.
  std::size_t bytes_ = 0;
};

}  // namespace crownhead::server
