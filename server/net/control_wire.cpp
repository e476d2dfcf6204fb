#include "server/net/control_wire.hpp"

#include <fcntl.h>
#include <sys/un.h>
#include <unistd.h>

#include "db/store/file_lock.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t longest_frame = std::size_t{256} << 20;

}  // namespace

ControlAddress::ControlAddress(const std::filesystem::path& database)
    : path_(db::side_file(database, ".sock")) {
  if (path_.size() < sizeof(sockaddr_un::sun_path)) return;
  const std::filesystem::path whole = path_;
  folder_ = ::open(whole.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  path_ = "/proc/self/fd/" + std::to_string(folder_) + "/" + whole.filename().string();
}

ControlAddress::~ControlAddress() {
  if (folder_ >= 0) ::close(folder_);
}

std::string pack(const Arguments& fields) {
  std::string body;
  for (const std::string& field : fields) append_with_length(body, field);
  std::string frame;
  append_with_length(frame, body);
  return frame;
}

std::optional<std::size_t> frame_length(std::string_view header) {
  if (header.size() < length_bytes) return std::nullopt;
  const std::size_t length = length_at(header);
  return length <= longest_frame ? std::optional{length} : std::nullopt;
}

Arguments unpack(std::string_view body) {
  Arguments fields;
  while (!body.empty()) {
    const auto length = frame_length(body);
    if (!length || *length > body.size() - length_bytes) return {};
    fields.emplace_back(body.substr(length_bytes, *length));
    body.remove_prefix(length_bytes + *length);
  }
  return fields;
}

std::string pack_answer(const protocol::Answer<std::string>& answer) {
  return answer ? pack({*answer})
                : pack({std::string(1, static_cast<char>(answer.error().code)), answer.error().message});
}

protocol::Answer<std::string> unpack_answer(std::string_view body) {
  Arguments fields = unpack(body);
  if (fields.size() == 1) return std::move(fields[0]);
  // The command line shows only the English sentence.
  if (fields.size() == 2) return Refusal{static_cast<Code>(fields[0][0]), rules::Fault{.message = fields[1]}};
  return protocol::Refusal{protocol::Code::unavailable, "command.unreadable"_key};
}

}  // namespace crownhead::server
