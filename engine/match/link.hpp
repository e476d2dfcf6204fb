// A connection to another program, which may at any time hang, flood or die.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "rules/checked.hpp"

namespace crownhead::engine {

using Deadline = std::chrono::steady_clock::time_point;

/// Closes its file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& from) noexcept : number_(std::exchange(from.number_, -1)) {}
  Descriptor& operator=(Descriptor&& from) noexcept {
    std::swap(number_, from.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }

 private:
  int number_;
};

/// Each error is the end of a sentence about the other program, such as "did not answer in time".
class Link {
 public:
  /// Runs a shell command, and talks to its standard input and output. It is ended with the link.
  static rules::Checked<Link, std::string> to_command(const std::string& command);
  static rules::Checked<Link, std::string> to_address(const std::string& host, int port, Deadline deadline);

  explicit Link(Descriptor socket) : socket_(std::move(socket)) {}
  Link(Link&&) noexcept = default;
  Link& operator=(Link&&) = delete;
  ~Link();

  /// A failure shows in the next `receive`.
  void send(std::string_view bytes, Deadline deadline);

  struct Trouble {
    std::string what;
  };
  /// The text up to the next `end`, without it.
  rules::Checked<std::string, Trouble> receive(char end, Deadline deadline);

 private:
  struct Process;

  Descriptor socket_;
  std::shared_ptr<Process> process_;
  std::string unread_;
};

/// A port on 127.0.0.1.
class Listener {
 public:
  /// Port 0 takes any that is free.
  static rules::Checked<Listener, std::string> on(int port);

  int port() const { return port_; }
  rules::Checked<Link, std::string> accept(Deadline deadline);

 private:
  Listener(Descriptor socket, int port) : socket_(std::move(socket)), port_(port) {}

  Descriptor socket_;
  int port_;
};

}  // namespace crownhead::engine
