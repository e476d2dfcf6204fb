#include "rules/pdn/variation_words.hpp"

#include <algorithm>

#include "rules/pdn/tokens.hpp"

namespace crownhead::rules::pdn {
namespace {

/// The word that `text` starts with, which is no bracket and no comment.
VariationWord plain_word(std::string_view text, std::size_t next) {
  using enum VariationWord::Kind;
  if (const std::size_t length = strength_length(text)) return {strength, text.substr(0, length), next};
  if (const std::size_t length = move_number_length(text)) return {number, text.substr(0, length), next};
  // A set-up ends at its second slash, and may have brackets of any kind.
  if (text[0] == '/') return {move, text.substr(0, std::min(text.find('/', 1), text.size()) + 1), next};
  return {text[0] == '$' ? glyph : move, text.substr(0, text.find_first_of(" \n(){!?", 1)), next};
}

}  // namespace

std::vector<VariationWord> variation_words(std::string_view text) {
  using enum VariationWord::Kind;
  const VariationWord whole{variation, text, 1};
  std::vector<VariationWord> words{whole};
  std::vector<std::size_t> open;
  for (text = after_spaces(text); !text.empty(); text = after_spaces(text)) {
    std::size_t length = 1;
    if (text[0] == '(') {
      open.push_back(words.size());
      words.push_back({variation, text.substr(1), 0});
    } else if (text[0] == ')') {
      if (open.empty()) return {whole};
      VariationWord& inner = words[open.back()];
      inner.text.remove_suffix(text.size());
      inner.next = words.size();
      open.pop_back();
    } else if (text[0] == '{') {
      const std::size_t end = text.find('}');
      if (end == std::string_view::npos) return {whole};
      words.push_back({comment, text.substr(1, end - 1), words.size() + 1});
      length = end + 1;
    } else {
      words.push_back(plain_word(text, words.size() + 1));
      length = words.back().text.size();
    }
    text.remove_prefix(length);
  }
  if (!open.empty()) return {whole};
  words[0].next = words.size();
  return words;
}

void append_word(std::string& text, std::string_view word) {
  if (!text.empty() && text.back() != '(' && word != ")" && word[0] != '!' && word[0] != '?') text += ' ';
  text += word;
}

}  // namespace crownhead::rules::pdn
