// The control socket's address and frames. A frame is its length and then its fields, each again with its
// length. Both ends are the same program, so this is no public format.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/api/commands.hpp"
#include "server/runtime/length_prefix.hpp"

namespace crownhead::server {

/// `DATABASE.sock`, by a path that is short enough for a socket address and valid while this lives.
class ControlAddress {
 public:
  explicit ControlAddress(const std::filesystem::path& database);
  ControlAddress(const ControlAddress&) = delete;
  ControlAddress& operator=(const ControlAddress&) = delete;
  ~ControlAddress();

  const std::string& path() const { return path_; }

 private:
  int folder_ = -1;
  std::string path_;
};

std::string pack(const Arguments& fields);
/// The length of the frame's body, unless it is over 256 MiB.
std::optional<std::size_t> frame_length(std::string_view header);
/// The fields of a frame's body; none if it is malformed.
Arguments unpack(std::string_view body);

std::string pack_answer(const protocol::Answer<std::string>& answer);
protocol::Answer<std::string> unpack_answer(std::string_view body);

}  // namespace crownhead::server
