// What a gateway and its core tell each other. Each kind is listed with its fields.
#pragma once

#include "server/api/http.hpp"
#include "server/cluster/codec.hpp"

namespace crownhead::server {

/// A gateway's number for one of its sockets, unique in the cluster and never 0.
using SocketNumber = std::uint64_t;

enum class Frame : std::uint8_t {
  // These two keep their numbers and fields in every version.
  /// `cluster_version`. It is each side's first frame.
  version,
  /// The sender is stopping.
  goodbye,

  /// Bytes, and whether they are the last of a bulk frame; and the receipt for them.
  piece,
  receipt,
  /// From the core: whether it is healthy. From a gateway: nothing.
  pulse,

  // From a gateway.
  /// Socket, address.
  opened,
  /// Socket, lag, text.
  request,
  /// Socket, whether it is responsive.
  responsive,
  /// Socket.
  closed,
  /// Topic, and the number from `subscribe`.
  subscribed,
  /// Topic.
  refresh,
  /// Number, `HttpRequest`.
  http_request,

  // From the core.
  /// Socket, text; and socket alone, for the same text as the time before.
  event,
  same_event,
  /// Socket, topic, its `seq`. It comes before an `event` of that topic.
  mark,
  /// Socket, what it is about, and the event that ends that if the link breaks, or no text.
  farewell,
  /// Socket, the request's id, whether it is `ok`, text.
  answer,
  /// Socket, token.
  greeted,
  /// Socket, topic, `Following`.
  following,
  /// Socket, close code, reason.
  close,
  /// Topic, a number for this subscription, the count of its broadcasts so far.
  subscribe,
  /// Topic.
  unsubscribe,
  /// Topic, `Broadcast`.
  broadcast,
  /// Topic, the count of its broadcasts so far.
  count,
  /// Topic, the count of its broadcasts so far, its `seq`, its snapshot or no text.
  refreshed,
  /// Number, `HttpResponse`.
  http_response,
};

/// An event for a topic's crowd.
struct Broadcast {
  std::uint64_t count;
  std::int64_t seq;
  /// One who is not to get it, or 0.
  SocketNumber except;
  std::string_view text;
};

template <>
struct FieldsOf<Broadcast> {
  static void list(auto& codec, auto& value) { codec(value.count, value.seq, value.except, value.text); }
};

template <>
struct FieldsOf<HttpRequest> {
  static void list(auto& codec, auto& value) {
    std::vector<std::pair<std::string, std::string>> query{value.query.begin(), value.query.end()};
    codec(value.method, value.path, query, value.body, value.address, value.token, value.foreign_origin,
          value.accept_encoding, value.if_none_match);
    if constexpr (requires { value.query.clear(); }) value.query.insert(query.begin(), query.end());
  }
};

template <>
struct FieldsOf<HttpResponse> {
  static void list(auto& codec, auto& value) {
    codec(value.status, value.content_type, value.body, value.headers, value.free_of_charge);
  }
};

}  // namespace crownhead::server
