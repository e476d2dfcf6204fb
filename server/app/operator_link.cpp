#include "server/app/operator_link.hpp"

#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "server/app/backend.hpp"
#include "server/net/asio_loop.hpp"
#include "server/net/control_wire.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

namespace asio = boost::asio;

class OwnCore final : public OperatorLink {
 public:
  explicit OwnCore(const Settings& settings) : core_(settings, loop_) {}

  Answer<std::string> call(Arguments words) override {
    std::optional<Answer<std::string>> answer;
    core_.api.commands.run(std::move(words)).start([&](const Answer<std::string>& given) { answer = given; });
    loop_.run_until([&] { return answer.has_value(); });
    return *answer;
  }

 private:
  AsioLoop loop_;
  Backend core_;
};

class RunningServer final : public OperatorLink {
 public:
  explicit RunningServer(const Settings& settings) { socket_.connect(ControlAddress{settings.db}.path()); }

  Answer<std::string> call(Arguments words) override try {
    asio::write(socket_, asio::buffer(pack(words)));
    return unpack_answer(read(frame_length(read(length_bytes)).value_or(0)));
  } catch (const boost::system::system_error&) {
    return protocol::Refusal{protocol::Code::unavailable, "command.server_stopped"_key};
  }

 private:
  std::string read(std::size_t length) {
    std::string bytes(length, '\0');
    asio::read(socket_, asio::buffer(bytes));
    return bytes;
  }

  asio::io_context context_;
  asio::local::stream_protocol::socket socket_{context_};
};

}  // namespace

rules::Checked<std::unique_ptr<OperatorLink>, std::string> OperatorLink::open(const Settings& settings) {
  using Link = std::unique_ptr<OperatorLink>;
  const std::string cannot = "Cannot open the database " + settings.db + ": ";
  log::set_level(settings.log_level);
  try {
    return Link{std::make_unique<OwnCore>(settings)};
  } catch (const db::InUse& in_use) {
    try {
      return Link{std::make_unique<RunningServer>(settings)};
    } catch (const boost::system::system_error& error) {
      return cannot + in_use.what() + ", and its control socket does not answer (" + error.code().message() +
             ").";
    }
  } catch (const db::Error& error) {
    return cannot + error.what() + ".";
  }
}

}  // namespace crownhead::server
