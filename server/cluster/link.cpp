#include "server/cluster/link.hpp"

#include "server/runtime/length_prefix.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t piece_bytes = std::size_t{64} << 10;
constexpr int most_pieces_in_flight = 8;
constexpr std::size_t most_bulk_bytes = std::size_t{512} << 20;

}  // namespace

void Link::queue(std::string_view frame) {
  append_with_length(unsent_, frame);
  if (unsent_.size() >= message_bytes) return flush();
  if (std::exchange(flush_due_, true)) return;
  loop_.post([weak = std::weak_ptr{alive_}] {
    if (const auto link = weak.lock()) {
      (*link)->flush_due_ = false;
      (*link)->flush();
    }
  });
}

void Link::flush() {
  for (std::size_t at = 0; at < unsent_.size(); at += message_bytes)
    ends_.publish(
        encode(LinkHeader{ends_.gateway, ends_.number, sent_++}).append(unsent_, at, message_bytes));
  unsent_.clear();
}

bool Link::queue_bulk(std::string frame) {
  if (frame.size() <= piece_bytes) {
    queue(frame);
    return true;
  }
  if (!bulk_.empty() && bulk_bytes_ + frame.size() > most_bulk_bytes) return false;
  bulk_bytes_ += frame.size();
  bulk_.push_back(std::move(frame));
  send_pieces();
  return true;
}

void Link::send_pieces() {
  for (; !bulk_.empty() && pieces_in_flight_ < most_pieces_in_flight; ++pieces_in_flight_) {
    const std::string_view piece = std::string_view{bulk_.front()}.substr(bulk_sent_, piece_bytes);
    bulk_sent_ += piece.size();
    const bool last = bulk_sent_ == bulk_.front().size();
    send(Frame::piece, piece, last);
    if (!last) continue;
    bulk_bytes_ -= std::exchange(bulk_sent_, 0);
    bulk_.pop_front();
  }
}

bool Link::receive(std::uint64_t position, std::string_view bytes) try {
  if (position != received_++) return false;
  silence_ = {};
  unread_ += bytes;
  std::string_view rest = unread_;
  while (rest.size() >= length_bytes && rest.size() - length_bytes >= length_at(rest)) {
    const std::string_view frame = rest.substr(length_bytes, length_at(rest));
    rest.remove_prefix(length_bytes + frame.size());
    take_frame(frame);
  }
  unread_.erase(0, unread_.size() - rest.size());
  return true;
} catch (const Malformed&) {
  return false;
}

void Link::take_frame(std::string_view frame) {
  Decoder in{frame};
  const auto kind = in.take<Frame>();
  if (kind == Frame::receipt) {
    --pieces_in_flight_;
    send_pieces();
  } else if (kind == Frame::piece) {
    pieces_received_ += in.take<std::string_view>();
    send(Frame::receipt);
    if (in.take<bool>()) take_frame(std::exchange(pieces_received_, {}));
  } else {
    ends_.on_frame(kind, in);
  }
}

}  // namespace crownhead::server
