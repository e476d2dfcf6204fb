#include "server/runtime/address_list.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>

namespace crownhead::server {
namespace {

namespace ip = boost::asio::ip;
using Range = AddressList::Range;

constexpr int all_bits = 128;
constexpr int bits_before_ipv4 = 96;

/// The address with all but its first `bits` cleared.
ip::address_v6 network_of(const ip::address_v6& address, int bits) {
  return ip::network_v6{address, static_cast<unsigned short>(bits)}.network();
}

/// An IPv4 address comes in its IPv6 form.
std::optional<ip::address_v6> read_address(std::string_view text) {
  // Only an IPv6 address may have a zone.
  if (text.find(':') < text.find('%')) text = text.substr(0, text.find('%'));
  boost::system::error_code error;
  const ip::address address = ip::make_address(text, error);
  if (error || text.find('\0') != std::string_view::npos) return std::nullopt;
  return address.is_v4() ? make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
}

std::string write_address(const ip::address_v6& address) {
  return address.is_v4_mapped() ? make_address_v4(ip::v4_mapped, address).to_string() : address.to_string();
}

std::optional<Range> read_range(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = read_address(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return Range{address->to_bytes(), all_bits};
  const int implied = text.find(':') == std::string_view::npos ? bits_before_ipv4 : 0;
  int bits = 0;
  const auto [end, error] = std::from_chars(text.data() + slash + 1, text.data() + text.size(), bits);
  if (error != std::errc{} || end != text.data() + text.size() || bits < 0 || bits > all_bits - implied)
    return std::nullopt;
  return Range{network_of(*address, implied + bits).to_bytes(), implied + bits};
}

}  // namespace

AddressList::AddressList(const std::vector<std::string>& entries) {
  for (const std::string& entry : entries) {
    const auto range = read_range(entry);
    if (!range) throw std::invalid_argument{entry + " is no address or range"};
    ranges_.push_back(*range);
  }
}

bool AddressList::contains(std::string_view address) const {
  const auto read = ranges_.empty() ? std::nullopt : read_address(address);
  const auto covers = [&](const Range& range) {
    return network_of(*read, range.bits).to_bytes() == range.bytes;
  };
  return read && std::ranges::any_of(ranges_, covers);
}

bool is_address_range(std::string_view text) { return read_range(text).has_value(); }

std::optional<std::string> plain_address(std::string_view text) {
  if (text.starts_with('[')) {
    text = text.substr(1, text.find(']') - 1);
  } else if (std::count(text.begin(), text.end(), ':') == 1) {
    text = text.substr(0, text.find(':'));
  }
  const auto address = read_address(text);
  return address ? std::optional{write_address(*address)} : std::nullopt;
}

std::string address_key(std::string_view address) {
  const auto read = address.find(':') == std::string_view::npos ? std::nullopt : read_address(address);
  return read ? write_address(read->is_v4_mapped() ? *read : network_of(*read, 64)) : std::string{address};
}

}  // namespace crownhead::server
