// Writes JSON straight to text. Building each event as a tree of values first costs about as much as all the
// rest of a move.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace crownhead::protocol {

/// Puts in the commas and escapes; the caller closes what it opens. Bytes that are not UTF-8 become U+FFFD.
class JsonWriter {
 public:
  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  JsonWriter& null() { return raw("null"); }
  JsonWriter& value(std::string_view text);
  JsonWriter& value(std::same_as<bool> auto flag) { return raw(flag ? "true" : "false"); }
  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  JsonWriter& value(Number number) {
    return integer(static_cast<std::int64_t>(number));
  }
  /// It must be finite.
  JsonWriter& value(std::same_as<double> auto number) { return real(number); }
  /// An enum is written as its `name_of`.
  template <class Enum>
    requires std::is_enum_v<Enum>
  JsonWriter& value(Enum choice) {
    return value(name_of(choice));
  }
  template <class Value>
  JsonWriter& value(const std::optional<Value>& maybe) {
    return maybe ? value(*maybe) : null();
  }
  /// Text that is already JSON.
  JsonWriter& raw(std::string_view json);

  template <class Value>
  JsonWriter& field(std::string_view name, const Value& content) {
    return key(name).value(content);
  }

  /// The text so far. The writer is spent.
  std::string take() { return std::move(text_); }
  void reserve(std::size_t bytes) { text_.reserve(bytes); }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  JsonWriter& integer(std::int64_t number);
  JsonWriter& real(double number);
  void separate();

  std::string text_;
  bool after_value_ = false;
};

/// Seconds since 1970 as `2026-12-25T06:00:00Z`.
std::string iso_time(std::int64_t unix_seconds);

}  // namespace crownhead::protocol
