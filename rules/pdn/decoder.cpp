#include "rules/pdn/decoder.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <new>
#include <utility>

#include <iconv.h>
#include <uchardet.h>

#include "rules/pdn/ascii.hpp"
#include "rules/quote.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

constexpr std::size_t block_size = std::size_t{64} << 10;
constexpr wchar_t replacement = 0xfffd;
static_assert(sizeof(wchar_t) == sizeof(char32_t));

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char c : name) {
    if (c != '-' && c != '_') plain += lower(c);
  }
  return plain;
}

std::string iconv_name(Encoding encoding) {
  static constexpr std::array names{"UTF-8",        "UTF-16LE",     "UTF-16BE",
                                    "WINDOWS-1252", "WINDOWS-1251", "IBM866"};
  return names.at(static_cast<std::size_t>(encoding));
}

std::string iconv_name(std::string_view name) {
  // Its byte order mark says which of the two it is.
  if (plain_name(name) == "utf16") return "UTF-16";
  const auto common = find_encoding(name);
  return common ? iconv_name(*common) : std::string{name};
}

/// Null for an unknown encoding.
std::shared_ptr<void> open_converter(const std::string& encoding) {
  // iconv takes a name of signs alone for the locale's encoding, and what follows a slash for options.
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c); };
  const auto is_allowed = [&](char c) { return is_plain(c) || c == '-' || c == '_' || c == '.' || c == ':'; };
  if (encoding.empty() || !is_plain(encoding[0]) || !std::ranges::all_of(encoding, is_allowed))
    return nullptr;
  iconv_t converter = iconv_open("WCHAR_T", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return {converter, iconv_close};
}

/// uchardet's name for the encoding of `sample`, or nothing.
std::string detect(std::string sample) {
  // uchardet 0.0.7 takes the UTF-8 of U+10000 to U+1FFFF, where the emoji are, for an error, but not the next
  // plane's.
  for (std::size_t at = sample.find('\xf0'); at < sample.size() - 1; at = sample.find('\xf0', at + 1)) {
    if ((sample[at + 1] & 0xf0) == 0x90) sample[at + 1] = '\xa0';
  }
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector{uchardet_new(), uchardet_delete};
  // It is sure of UTF-8 only after five characters outside ASCII, and a game may have just one, in a name.
  for (int round = 0; round < 5; ++round) {
    if (uchardet_handle_data(detector.get(), sample.data(), sample.size()) != 0) throw std::bad_alloc{};
  }
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

/// `Character` is a byte, or a decoded character.
template <class Character>
bool looks_binary(std::basic_string_view<Character> text) {
  // Old programs pad a file's end with zeros or with DOS end marks.
  constexpr std::array<Character, 2> padding{0, 0x1a};
  const auto start =
      text.substr(0, text.find_last_not_of(padding.data(), text.npos, padding.size()) + 1).substr(0, 4096);
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(
      start, [](Character c) { return static_cast<std::uint32_t>(c) < 0x20 && (c < '\t' || c > '\r'); }));
  return start.empty() ? !text.empty() : controls >= 3 && controls * 32 > start.size();
}

}  // namespace

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xff80U >> trailing) | (character >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3f));
}

Source source_of(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t given = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(given);
    return given;
  };
}

std::optional<Encoding> find_encoding(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, Encoding>, 12> names{{
      {"utf8", Encoding::utf8},
      {"utf16", Encoding::utf16le},
      {"utf16le", Encoding::utf16le},
      {"utf16be", Encoding::utf16be},
      {"latin1", Encoding::latin1},
      {"iso88591", Encoding::latin1},
      {"cp1252", Encoding::latin1},
      {"windows1252", Encoding::latin1},
      {"cp1251", Encoding::cp1251},
      {"windows1251", Encoding::cp1251},
      {"cp866", Encoding::cp866},
      {"ibm866", Encoding::cp866},
  }};
  const std::string plain = plain_name(name);
  for (const auto& [known, encoding] : names) {
    if (plain == known) return encoding;
  }
  return std::nullopt;
}

bool is_encoding(std::string_view name) { return open_converter(iconv_name(name)) != nullptr; }

Fault unknown_encoding(std::string_view name) {
  return malformed("rules.pdn.unknown_encoding", {{"name", excerpt(name)}});
}

std::string unknown_encoding_message(std::string_view name) { return unknown_encoding(name).message; }

Decoder::Decoder(Source source, std::optional<Encoding> encoding)
    : source_(std::move(source)), encoding_(encoding ? iconv_name(*encoding) : "") {}

Decoder Decoder::for_encoding(Source source, std::string_view name) {
  Decoder decoder{std::move(source), std::nullopt};
  decoder.encoding_ = iconv_name(name);
  if (!is_encoding(name)) decoder.refuse(unknown_encoding(name));
  return decoder;
}

bool Decoder::append_to(std::string& text) {
  if (binary_ || refusal_) return false;
  fill();
  if (bytes_.empty()) return false;

  std::string encoding = encoding_;
  std::size_t length = bytes_.size();
  if (encoding.empty()) {
    // The sample must not end inside a character.
    const auto last = std::find_if(bytes_.rbegin(), bytes_.rend(), [](char c) { return (c & 0x80) == 0; });
    if (!drained_ && last != bytes_.rend()) length = bytes_.rend() - last;
    encoding = iconv_name(detect(bytes_.substr(0, length)));
    if (encoding != "ASCII") {
      encoding_ = encoding;
      converter_.reset();
      if (!encoding.empty() && !encoding.starts_with("UTF")) guessed_code_page_ = encoding;
    }
  }
  std::wstring characters;
  const bool converted = convert(encoding, length, characters);
  if (!std::exchange(started_, true))
    binary_ = converted ? looks_binary<wchar_t>(characters) : looks_binary<char>(bytes_);
  if (binary_) return false;
  if (!converted) refuse(malformed("rules.pdn.undecodable"));
  append_tidied(text, characters);
  return converted;
}

void Decoder::refuse(Fault fault) {
  refusal_ = fault.message;
  fault_ = std::move(fault);
}

/// Blocks are always full, so the text does not depend on how the source cuts its bytes.
void Decoder::fill() {
  std::size_t size = bytes_.size();
  bytes_.resize(block_size);
  while (!drained_ && size < block_size) {
    const std::size_t given = source_(std::span{bytes_}.subspan(size));
    drained_ = given == 0;
    size += given;
  }
  bytes_.resize(size);
}

bool Decoder::convert(const std::string& encoding, std::size_t length, std::wstring& characters) {
  if (!converter_) converter_ = open_converter(encoding);
  if (!converter_) return false;
  const std::string plain = plain_name(encoding);
  const std::size_t unit = plain.starts_with("utf16") ? 2 : plain.starts_with("utf32") ? 4 : 1;
  const bool is_last = drained_ && length == bytes_.size();

  std::array<wchar_t, 4096> buffer{};
  // Gives 0, or why iconv stopped. Without input, it gives up what it has held back.
  const auto run = [&](char** input, std::size_t* left) {
    char* output = reinterpret_cast<char*>(buffer.data());
    std::size_t room = sizeof buffer;
    const int stop =
        iconv(converter_.get(), input, left, &output, &room) == static_cast<std::size_t>(-1) ? errno : 0;
    characters.append(buffer.data(), buffer.size() - room / sizeof(wchar_t));
    return stop;
  };
  char* input = bytes_.data();
  for (std::size_t left = length; left > 0;) {
    const int stop = run(&input, &left);
    if (stop == 0 || stop == E2BIG) continue;
    // The rest of this character is in the next block.
    if (stop == EINVAL && !is_last) break;
    characters += replacement;
    input += std::min(unit, left);
    left -= std::min(unit, left);
  }
  if (is_last) run(nullptr, nullptr);
  bytes_.erase(0, input - bytes_.data());
  return true;
}

void Decoder::append_tidied(std::string& text, std::wstring_view characters) {
  for (const wchar_t wide : characters) {
    const auto character = static_cast<char32_t>(wide);
    if (character >= 0x20 && character < 0x7f) {
      text += static_cast<char>(character);
    } else if (character == '\r' || character == '\n') {
      if (character == '\r' || !after_return_) text += '\n';
    } else if (character < 0xa0) {
      text += character == '\t' && keeps_tabs_ ? '\t' : ' ';
    } else {
      const bool is_unicode = character <= 0x10ffff && character >> 11 != 0x1b;
      append_character(text, is_unicode ? character : static_cast<char32_t>(replacement));
    }
    after_return_ = character == '\r';
  }
}

}  // namespace crownhead::rules::pdn
