#include "engine/match/link.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <system_error>

#include <fmt/core.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

// Boost 1.86 moved this interface to a folder and a namespace of its own.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/posix.hpp>
namespace processes = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/group.hpp>
#include <boost/process/posix.hpp>
namespace processes = boost::process;
#endif

namespace crownhead::engine {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_message = 65'536;

std::string describe(int error) { return std::generic_category().message(error); }

bool wait_for(const Descriptor& socket, short events, Deadline deadline) {
  while (true) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
    if (left <= 0ms) return false;
    pollfd watched{socket.get(), events, 0};
    if (poll(&watched, 1, static_cast<int>(std::min(left, 60'000ms).count())) > 0) return true;
  }
}

void turn_on(const Descriptor& socket, int level, int option) {
  const int on = 1;
  setsockopt(socket.get(), level, option, &on, sizeof on);
}

/// 0, or the error.
int connect_to(const Descriptor& socket, const addrinfo& address, Deadline deadline) {
  if (connect(socket.get(), address.ai_addr, address.ai_addrlen) == 0) return 0;
  if (errno != EINPROGRESS) return errno;
  int error = ETIMEDOUT;
  socklen_t size = sizeof error;
  if (wait_for(socket, POLLOUT, deadline)) getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &error, &size);
  return error;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

/// The shell has a process group of its own, so that whatever it starts can be ended with it.
struct Link::Process {
  processes::group group;
  processes::child shell;
};

rules::Checked<Link, std::string> Link::to_command(const std::string& command) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    return "could not be started: " + describe(errno);
  }
  Link link{Descriptor{ends[0]}};
  const Descriptor theirs{ends[1]};

  // Boost.Process waits on a pipe for the start, and another child that began meanwhile could hold that open.
  static std::mutex starting;
  const std::lock_guard lock{starting};
  auto process = std::make_shared<Process>();
  std::error_code error;
  process->shell = processes::child{"/bin/sh",
                                    "-c",
                                    command,
                                    processes::posix::fd.bind(STDIN_FILENO, theirs.get()),
                                    processes::posix::fd.bind(STDOUT_FILENO, theirs.get()),
                                    process->group,
                                    error};
  if (error) return "could not be started: " + error.message();
  link.process_ = std::move(process);
  return link;
}

rules::Checked<Link, std::string> Link::to_address(const std::string& host, int port, Deadline deadline) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &first); error != 0) {
    return std::string{"could not be reached: "} + gai_strerror(error);
  }
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner{first, freeaddrinfo};
  int error = 0;
  for (const addrinfo* address = first; address != nullptr; address = address->ai_next) {
    Descriptor socket{::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)};
    error = connect_to(socket, *address, deadline);
    if (error != 0) continue;
    turn_on(socket, IPPROTO_TCP, TCP_NODELAY);
    return Link{std::move(socket)};
  }
  return "could not be reached: " + describe(error);
}

Link::~Link() {
  if (!process_) return;
  // The end of its input tells an engine to leave. It gets a moment to do so.
  shutdown(socket_.get(), SHUT_WR);
  wait_for(socket_, 0, Deadline::clock::now() + 200ms);
  std::error_code gone;
  process_->group.terminate(gone);
  process_->shell.wait(gone);
}

void Link::send(std::string_view bytes, Deadline deadline) {
  while (!bytes.empty() && wait_for(socket_, POLLOUT, deadline)) {
    const ssize_t sent = ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) return;
    if (sent > 0) bytes.remove_prefix(sent);
  }
}

rules::Checked<std::string, Link::Trouble> Link::receive(char end, Deadline deadline) {
  std::size_t length = 0;
  while ((length = unread_.find(end)) == std::string::npos) {
    if (unread_.size() > longest_message) return Trouble{"sent a message of more than 64 KiB"};
    if (!wait_for(socket_, POLLIN, deadline)) return Trouble{"did not answer in time"};
    std::array<char, 4096> bytes;
    const ssize_t count = recv(socket_.get(), bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count > 0) {
      unread_.append(bytes.data(), count);
#ifdef TCP_QUICKACK
      // An engine's second message in a row waits for this acknowledgement, and the wait would count as its
      // time.
      if (!process_) turn_on(socket_, IPPROTO_TCP, TCP_QUICKACK);
#endif
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
      return Trouble{process_ ? "has exited" : "closed the connection"};
    }
  }
  std::string message = unread_.substr(0, length);
  unread_.erase(0, length + 1);
  return message;
}

rules::Checked<Listener, std::string> Listener::on(int port) {
  Descriptor socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)};
  turn_on(socket, SOL_SOCKET, SO_REUSEADDR);
  sockaddr_in address{.sin_family = AF_INET,
                      .sin_port = htons(static_cast<std::uint16_t>(port)),
                      .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(socket.get(), generic, size) != 0 || listen(socket.get(), 1) != 0 ||
      getsockname(socket.get(), generic, &size) != 0) {
    return fmt::format("cannot be awaited on 127.0.0.1:{}: {}", port, describe(errno));
  }
  return Listener{std::move(socket), ntohs(address.sin_port)};
}

rules::Checked<Link, std::string> Listener::accept(Deadline deadline) {
  while (wait_for(socket_, POLLIN, deadline)) {
    Descriptor socket{accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC)};
    if (socket.get() < 0) continue;
    turn_on(socket, IPPROTO_TCP, TCP_NODELAY);
    return Link{std::move(socket)};
  }
  return std::string{"did not connect in time"};
}

}  // namespace crownhead::engine
