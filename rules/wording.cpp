// The catalogue is in ICU's MessageFormat, but the rules build without ICU. So this reads the part of the
// format that the English sentences use: `{name}`, `select`, `plural` with `one` and `#`, and a brace in
// apostrophes. tests/rules/wording_test.cpp holds every sentence to what ICU makes of it.
#include "rules/wording.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace crownhead::rules {
namespace {

/// Drops the braces that `text` starts with, and gives what is between them.
std::string_view take_braces(std::string_view& text) {
  std::size_t end = 1;
  for (int depth = 1; depth > 0; ++end) depth += text.at(end) == '{' ? 1 : text[end] == '}' ? -1 : 0;
  const std::string_view inside = text.substr(1, end - 2);
  text.remove_prefix(end);
  return inside;
}

/// From `white {White} other {Black}`, the case that is `wanted`, or else the last.
std::string_view case_of(std::string_view cases, std::string_view wanted) {
  for (;;) {
    const std::string_view label = cases.substr(0, cases.find(" {"));
    cases.remove_prefix(label.size() + 1);
    const std::string_view pattern = take_braces(cases);
    if (label == wanted || cases.empty()) return pattern;
    cases.remove_prefix(1);
  }
}

std::string text_of(const Arguments& args, std::string_view name) {
  const auto found = std::ranges::find(args, name, &Arguments::value_type::first);
  if (found == args.end()) return fmt::format("{{{}}}", name);
  return std::visit([](const auto& value) { return fmt::format("{}", value); }, found->second);
}

/// `number` is what `#` stands for.
std::string filled(std::string_view pattern, const Arguments& args, std::string_view number = "#") {
  std::string text;
  while (!pattern.empty()) {
    if (pattern.starts_with("'{'") || pattern.starts_with("'}'")) {
      text += pattern[1];
      pattern.remove_prefix(3);
    } else if (pattern[0] == '{') {
      const std::string_view field = take_braces(pattern);
      const std::string_view name = field.substr(0, field.find(','));
      const std::string_view rest = field.substr(name.size());
      const std::string value = text_of(args, name);
      constexpr std::string_view plural = ", plural, ";
      constexpr std::string_view select = ", select, ";
      if (rest.starts_with(plural)) {
        text += filled(case_of(rest.substr(plural.size()), value == "1" ? "one" : "other"), args, value);
      } else {
        text += rest.starts_with(select) ? filled(case_of(rest.substr(select.size()), value), args) : value;
      }
    } else {
      text += pattern[0] == '#' ? number : pattern.substr(0, 1);
      pattern.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace

std::string in_english(std::string_view key, const Arguments& args) {
  using Sentence = std::pair<std::string_view, std::string_view>;
  static constexpr auto catalogue = std::to_array<Sentence>({
#include "english.inc"
  });
  const auto* found = std::ranges::find(catalogue, key, &Sentence::first);
  if (found == catalogue.end()) throw std::out_of_range{fmt::format("The catalogue has no key {}.", key)};
  return filled(found->second, args);
}

Fault make_fault(Fault::Kind kind, std::string_view key, Arguments args) {
  std::string message = in_english(key, args);
  return {kind, std::move(message), std::string{key}, std::move(args)};
}

Fault malformed(std::string_view key, Arguments args) {
  return make_fault(Fault::Kind::malformed, key, std::move(args));
}

Fault illegal(std::string_view key, Arguments args) {
  return make_fault(Fault::Kind::illegal, key, std::move(args));
}

}  // namespace crownhead::rules
