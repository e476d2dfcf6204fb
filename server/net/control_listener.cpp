#include "server/net/control_listener.hpp"

#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "server/net/accept.hpp"
#include "server/net/control_wire.hpp"

namespace crownhead::server {
namespace {

namespace asio = boost::asio;
namespace fs = std::filesystem;
using Local = asio::local::stream_protocol;
using boost::system::error_code;

class ControlSession : public std::enable_shared_from_this<ControlSession> {
 public:
  ControlSession(Local::socket socket, const Commands& commands)
      : socket_(std::move(socket)), commands_(commands) {}

  void read_frame() {
    read(length_bytes, [this] {
      if (const auto length = frame_length(bytes_)) read(*length, [this] { run(); });
    });
  }

 private:
  void read(std::size_t length, std::function<void()> then) {
    bytes_.resize(length);
    asio::async_read(
        socket_, asio::buffer(bytes_),
        [self = shared_from_this(), then = std::move(then)](const error_code& error, std::size_t) {
          if (!error) then();
        });
  }

  void run() {
    commands_.run(unpack(bytes_))
        .start([self = shared_from_this()](const protocol::Answer<std::string>& answer) {
          self->bytes_ = pack_answer(answer);
          asio::async_write(self->socket_, asio::buffer(self->bytes_),
                            [self](const error_code& error, std::size_t) {
                              if (!error) self->read_frame();
                            });
        });
  }

  Local::socket socket_;
  const Commands& commands_;
  std::string bytes_;
};

}  // namespace

struct ControlListener::Parts {
  ControlAddress address;
  Local::acceptor acceptor;
  std::unique_ptr<Timer> pause;

  Parts(asio::io_context& context, const fs::path& database)
      : address(database), acceptor(context, Local{}) {}
};

ControlListener::ControlListener(AsioLoop& loop, const fs::path& database, const Commands& commands)
    : parts_(std::make_unique<Parts>(loop.context(), database)) {
  const std::string& path = parts_->address.path();
  // A server that was killed leaves its socket behind.
  if (fs::is_socket(path)) fs::remove(path);
  parts_->acceptor.bind(Local::endpoint{path});
  // Nobody can connect before `listen`, so there is no moment at which others could.
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  parts_->acceptor.listen();
  accept_all(parts_->acceptor, loop, parts_->pause, [&commands](Local::socket socket) {
    std::make_shared<ControlSession>(std::move(socket), commands)->read_frame();
  });
}

ControlListener::~ControlListener() {
  std::error_code ignored;
  fs::remove(parts_->address.path(), ignored);
}

}  // namespace crownhead::server
