// Reads a message by the protocol's reader for its type, as the server's table of requests would.
#pragma once

#include "protocol/requests.hpp"

namespace crownhead::protocol {

/// Nothing, for a type that has no reader of its own.
using AnyRequest = std::variant<std::monostate, Hello, Create, Chat, Act>;

struct ReadRequest {
  std::string id;
  Answer<AnyRequest> request;
};

inline ReadRequest parse_request(std::string_view text, const RequestLimits& limits) {
  auto [id, type, in] = read_envelope(text, limits);
  AnyRequest request;
  if (type == "hello") request = read_hello(in, limits);
  if (type == "create") request = read_create(in, limits);
  if (type == "chat") request = read_chat(in, limits);
  for (const ActReader& reader : act_readers()) {
    if (type == reader.type) request = reader.read(in);
  }
  if (in.refusal()) return {id, *in.refusal()};
  return {id, request};
}

}  // namespace crownhead::protocol
