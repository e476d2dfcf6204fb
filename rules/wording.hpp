// Faults in English, from the catalogue rules/locales/en.json, which is built into the library.
#pragma once

#include <string>
#include <string_view>

#include "rules/checked.hpp"

namespace crownhead::rules {

/// The sentence that the catalogue has under `key`. Throws std::out_of_range if it has none.
std::string in_english(std::string_view key, const Arguments& args);

/// A fault whose message is `in_english`. Write each key as one literal, as a test looks for them.
Fault make_fault(Fault::Kind kind, std::string_view key, Arguments args = {});
Fault malformed(std::string_view key, Arguments args = {});
Fault illegal(std::string_view key, Arguments args = {});

/// `unknown_variant_message`, with its key and arguments.
Fault unknown_variant(std::string_view id);

}  // namespace crownhead::rules
