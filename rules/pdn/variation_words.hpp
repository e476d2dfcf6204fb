// The text of a variation, as a `Note` has it, cut into words and put together again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::rules::pdn {

struct VariationWord {
  /// What is nothing else counts as a move, for the rules to refuse.
  enum class Kind : std::uint8_t { move, number, comment, strength, glyph, variation };

  Kind kind;
  /// A view of the text, without the brackets of a comment or a variation.
  std::string_view text;
  /// The index of the next word on the same line. The words of an inner variation lie between the two.
  std::size_t next;
};

/// The first word is the variation as a whole. It is the only one if the brackets in `text` do not match.
std::vector<VariationWord> variation_words(std::string_view text);

/// Adds a word or a bracket to a variation's text, with a space where one belongs.
void append_word(std::string& text, std::string_view word);

}  // namespace crownhead::rules::pdn
