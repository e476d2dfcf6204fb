// From the bytes of a file, in whichever encoding it was saved, to clean UTF-8.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rules/checked.hpp"

namespace crownhead::rules::pdn {

/// Fills the start of a buffer and returns how many bytes it gave; 0 is the end. It may throw.
using Source = std::function<std::size_t(std::span<char>)>;

/// A source that gives `bytes`, which must outlive it.
Source source_of(std::string_view bytes);

/// The common encodings. `latin1` is read as its superset, Windows-1252.
enum class Encoding { utf8, utf16le, utf16be, latin1, cp1251, cp866 };

/// Takes the usual spellings: `utf-8`, `UTF8`, `iso-8859-1`, `windows-1251`, `ibm866`.
std::optional<Encoding> find_encoding(std::string_view name);
/// Whether `find_encoding` or iconv knows the name.
bool is_encoding(std::string_view name);
/// A sentence that refuses `name` and gives examples of encodings.
Fault unknown_encoding(std::string_view name);
std::string unknown_encoding_message(std::string_view name);

/// Appends a Unicode character as UTF-8.
void append_character(std::string& text, char32_t character);

/// Its text has `\n` for every kind of line end, and a space for every other control character.
///
/// Unless it is told the encoding, uchardet names it from the first block that is not all ASCII. iconv
/// converts, and bytes that the encoding does not have become U+FFFD.
class Decoder {
 public:
  Decoder(Source source, std::optional<Encoding> encoding);
  /// For a name that `is_encoding` knows. Any other is refused.
  static Decoder for_encoding(Source source, std::string_view name);

  /// For text in which a tab is more than a space.
  void keep_tabs() { keeps_tabs_ = true; }

  /// Appends the next block to `text`. False when there was none.
  bool append_to(std::string& text);

  /// Whether the file began like no text does. Nothing of it is then given.
  bool binary() const { return binary_; }
  /// Why the text ended early: its encoding could not be told.
  const std::optional<std::string>& refusal() const { return refusal_; }
  /// The `refusal`, with its key and arguments.
  const std::optional<Fault>& fault() const { return fault_; }
  /// The code page that was guessed, if one was. With little text outside ASCII, it may well be wrong.
  const std::optional<std::string>& guessed_code_page() const { return guessed_code_page_; }

 private:
  void refuse(Fault fault);
  void fill();
  /// Takes what it can of the first `length` of `bytes_`. False if iconv does not know `encoding`.
  bool convert(const std::string& encoding, std::size_t length, std::wstring& characters);
  void append_tidied(std::string& text, std::wstring_view characters);

  Source source_;
  /// As iconv names it. Empty until it is known.
  std::string encoding_;
  std::shared_ptr<void> converter_;
  std::optional<std::string> refusal_;
  std::optional<Fault> fault_;
  std::optional<std::string> guessed_code_page_;
  std::string bytes_;
  bool started_ = false;
  bool drained_ = false;
  bool binary_ = false;
  bool after_return_ = false;
  bool keeps_tabs_ = false;
};

}  // namespace crownhead::rules::pdn
