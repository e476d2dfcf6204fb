#include "protocol/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>

#include <fmt/core.h>

#include "rules/quote.hpp"

namespace crownhead::protocol {
namespace {

constexpr auto is_plain = [](char c) { return c >= 0x20 && c < 0x7f && c != '"' && c != '\\'; };

/// Appends a short text that needs no escapes in one go, in quotes and between its marks. False for any
/// other.
bool append_plain(std::string& json, bool comma, std::string_view text, bool colon) {
  std::array<char, 256> quoted;
  if (text.size() > quoted.size() - 4) return false;
  std::size_t size = 0;
  if (comma) quoted[size++] = ',';
  quoted[size++] = '"';
  for (const char c : text) {
    if (!is_plain(c)) return false;
    quoted[size++] = c;
  }
  quoted[size++] = '"';
  if (colon) quoted[size++] = ':';
  json.append(quoted.data(), size);
  return true;
}

}  // namespace

void JsonWriter::separate() {
  if (after_value_) text_ += ',';
  after_value_ = true;
}

JsonWriter& JsonWriter::open(char bracket) {
  separate();
  text_ += bracket;
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  if (!append_plain(text_, after_value_, name, true)) value(name).text_ += ':';
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  text_ += json;
  return *this;
}

JsonWriter& JsonWriter::real(double number) { return raw(fmt::format("{}", number)); }

JsonWriter& JsonWriter::integer(std::int64_t number) {
  std::array<char, 24> digits{};
  return raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

JsonWriter& JsonWriter::value(std::string_view text) {
  if (append_plain(text_, after_value_, text, false)) {
    after_value_ = true;
    return *this;
  }
  separate();
  text_ += '"';
  while (true) {
    const auto plain =
        static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_plain) - text.begin());
    text_ += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;

    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = rules::utf8_length(text);
    if (lead == '"' || lead == '\\') {
      text_ += {'\\', text[0]};
    } else if (length == 1) {
      constexpr std::string_view hex = "0123456789abcdef";
      text_ += {'\\', 'u', '0', '0', hex[lead >> 4], hex[lead & 15]};
    } else {
      text_ += length == 0 ? "\uFFFD" : text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  text_ += '"';
  return *this;
}

std::string iso_time(std::int64_t unix_seconds) {
  const std::time_t time = unix_seconds;
  std::tm parts{};
  gmtime_r(&time, &parts);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

}  // namespace crownhead::protocol
