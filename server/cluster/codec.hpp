// Values as bytes between the processes of a cluster. This is no public format: `cluster_version` keeps
// processes that differ in it apart.
#pragma once

#include <bit>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crownhead::server {

/// Raise it with any change to what the processes send each other.
inline constexpr std::uint64_t cluster_version = 2;

class Malformed : public std::runtime_error {
 public:
  Malformed() : std::runtime_error("A message from NATS cannot be read.") {}
};

/// Specialise it for a record, with `static void list(auto& codec, auto& value) { codec(value.a, …); }`.
template <class Record>
struct FieldsOf;

template <class Value>
concept Whole = std::is_integral_v<Value> || std::is_enum_v<Value>;

/// Numbers take seven bits a byte. Text and lists have their length first.
class Encoder {
 public:
  explicit Encoder(std::string& bytes) : bytes_(bytes) {}

  template <class... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }

 private:
  void put(std::string_view text) {
    put(text.size());
    bytes_ += text;
  }
  void put(const std::string& text) { put(std::string_view{text}); }
  void put(double number) { put(std::bit_cast<std::uint64_t>(number)); }
  void put(std::chrono::milliseconds time) { put(time.count()); }
  template <class First, class Second>
  void put(const std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <class Value>
  void put(const std::optional<Value>& maybe) {
    put(maybe.has_value());
    if (maybe) put(*maybe);
  }
  template <class Value>
  void put(const std::vector<Value>& items) {
    put(items.size());
    for (const Value& item : items) put(item);
  }
  template <class Value>
  void put(const Value& value) {
    if constexpr (Whole<Value>) {
      auto number = static_cast<std::uint64_t>(value);
      for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
      bytes_ += static_cast<char>(number);
    } else {
      FieldsOf<Value>::list(*this, value);
    }
  }

  std::string& bytes_;
};

template <class... Values>
std::string encode(const Values&... values) {
  std::string bytes;
  Encoder{bytes}(values...);
  return bytes;
}

/// Everything throws `Malformed`. A `string_view` that it gives points into the bytes.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : bytes_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }
  template <class Value>
  Value take() {
    Value value{};
    get(value);
    return value;
  }
  std::string_view rest() const { return bytes_; }

 private:
  void get(std::string_view& text) {
    const std::size_t size = length();
    text = bytes_.substr(0, size);
    bytes_.remove_prefix(text.size());
  }
  void get(std::string& text) { text = take<std::string_view>(); }
  void get(double& number) { number = std::bit_cast<double>(take<std::uint64_t>()); }
  void get(std::chrono::milliseconds& time) { time = std::chrono::milliseconds{take<std::int64_t>()}; }
  template <class First, class Second>
  void get(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <class Value>
  void get(std::optional<Value>& maybe) {
    maybe = take<bool>() ? std::optional{take<Value>()} : std::nullopt;
  }
  template <class Value>
  void get(std::vector<Value>& items) {
    items.clear();
    for (std::size_t left = length(); left > 0; --left) items.push_back(take<Value>());
  }
  template <class Value>
  void get(Value& value) {
    if constexpr (Whole<Value>) {
      value = static_cast<Value>(number());
    } else {
      FieldsOf<Value>::list(*this, value);
    }
  }

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes_.front());
      bytes_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return value;
    }
    throw Malformed{};
  }
  std::size_t length() {
    const std::uint64_t value = number();
    if (value > bytes_.size()) throw Malformed{};
    return value;
  }

  std::string_view bytes_;
};

}  // namespace crownhead::server
