#include "text/message_format.hpp"

#include <unicode/msgfmt.h>

#include "text/icu.hpp"

namespace crownhead::unicode {

std::string format_message(std::string_view pattern, const MessageArguments& arguments) {
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  for (const auto& [name, value] : arguments) {
    names.push_back(to_icu(name));
    const auto* number = get_if<std::int64_t>(&value);
    values.push_back(number != nullptr ? icu::Formattable{*number}
                                       : icu::Formattable{to_icu(get<std::string>(value))});
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessageFormat format{to_icu(pattern), icu::Locale{"en_US_POSIX"}, status};
  icu::UnicodeString sentence;
  format.format(names.data(), values.data(), static_cast<std::int32_t>(names.size()), sentence, status);
  require_success(status);
  return from_icu(sentence);
}

}  // namespace crownhead::unicode
