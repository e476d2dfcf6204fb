// Values as bytes between the processes of a cluster, by cereal. This is no public format: `cluster_version`
// keeps processes that differ in it apart.
//
// cereal knows enums, times, pairs, optionals, variants, vectors and maps. For a record, write
// `void serialize(auto& codec, Record& value) { codec(value.a, …); }` in this namespace.
//
// cereal's own binary archives will not do. They believe any length that they read, they cannot give a view
// of the bytes, and an older process could not read the version from their numbers.
#pragma once

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include <cereal/cereal.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

namespace crownhead::server {

/// Raise it with any change to what the processes send each other.
inline constexpr std::uint64_t cluster_version = 5;

class Malformed : public std::runtime_error {
 public:
  Malformed() : std::runtime_error("A message from NATS cannot be read.") {}
};

/// Numbers take seven bits a byte, whatever their type. Text and lists have their length first.
class Encoder : public cereal::OutputArchive<Encoder> {
 public:
  explicit Encoder(std::string& bytes) : OutputArchive(this), bytes_(bytes) {}

  void put_number(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
    bytes_ += static_cast<char>(number);
  }
  void put_text(std::string_view text) {
    put_number(text.size());
    bytes_ += text;
  }

 private:
  std::string& bytes_;
};

/// Everything throws `Malformed`. A `string_view` that it gives points into the bytes.
class Decoder : public cereal::InputArchive<Decoder> {
 public:
  /// In one list. cereal makes room for them all before it reads the first.
  static constexpr std::size_t most_items = std::size_t{1} << 17;

  explicit Decoder(std::string_view bytes) : InputArchive(this), bytes_(bytes) {}

  void operator()(auto&&... values) try {
    InputArchive::operator()(values...);
  } catch (const cereal::Exception&) {
    throw Malformed{};
  }
  template <class Value>
  Value take() {
    Value value{};
    (*this)(value);
    return value;
  }
  std::string_view rest() const { return bytes_; }

  std::uint64_t take_number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes_.front());
      bytes_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return value;
    }
    throw Malformed{};
  }
  std::string_view take_text() {
    const std::uint64_t size = take_number();
    if (size > bytes_.size()) throw Malformed{};
    return std::exchange(bytes_, bytes_.substr(size)).substr(0, size);
  }

 private:
  std::string_view bytes_;
};

template <class Value>
concept CodecText = std::same_as<Value, std::string> || std::same_as<Value, std::string_view>;

void save(Encoder& out, const std::integral auto& number) {
  out.put_number(static_cast<std::uint64_t>(number));
}
template <std::integral Number>
void load(Decoder& in, Number& number) {
  number = static_cast<Number>(in.take_number());
}
void save(Encoder& out, const std::same_as<double> auto& number) {
  out(std::bit_cast<std::uint64_t>(number));
}
void load(Decoder& in, std::same_as<double> auto& number) {
  number = std::bit_cast<double>(in.take_number());
}
void save(Encoder& out, const CodecText auto& text) { out.put_text(text); }
void load(Decoder& in, CodecText auto& text) { text = in.take_text(); }
template <class Size>
void save(Encoder& out, const cereal::SizeTag<Size>& list) {
  out.put_number(list.size);
}
template <class Size>
void load(Decoder& in, cereal::SizeTag<Size>& list) {
  list.size = in.take_number();
  if (list.size > in.rest().size() || list.size > Decoder::most_items) throw Malformed{};
}
template <class Value>
void serialize(auto& codec, cereal::NameValuePair<Value>& named) {
  codec(named.value);
}

/// In place of `serialize`, for a record that must stay `const` while it is written: specialise this, with
/// `static void list(auto& codec, auto& value)`.
template <class Record>
struct FieldsOf;
template <class Record, std::size_t = sizeof(FieldsOf<Record>)>
void save(Encoder& out, const Record& record) {
  FieldsOf<Record>::list(out, record);
}
template <class Record, std::size_t = sizeof(FieldsOf<Record>)>
void load(Decoder& in, Record& record) {
  FieldsOf<Record>::list(in, record);
}

std::string encode(const auto&... values) {
  std::string bytes;
  Encoder{bytes}(values...);
  return bytes;
}

}  // namespace crownhead::server

CEREAL_SETUP_ARCHIVE_TRAITS(crownhead::server::Decoder, crownhead::server::Encoder)
