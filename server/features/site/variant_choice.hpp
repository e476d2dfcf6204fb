// An admin's choice of variants, as the text that is stored and logged: `all`, or ids with spaces between.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/fields.hpp"

namespace crownhead::server {

/// A choice of every variant is `all`, and so takes in those that a later release adds.
std::string choice_of_variants(std::span<const std::string_view> ids);

/// The field `variants`, if it is there and names at least one.
std::optional<std::string> read_choice_of_variants(protocol::Fields& in);

/// As `Settings::variants` holds it. An id that only a later release knows is left out.
std::vector<std::string> ids_in_choice(const std::string& choice);

}  // namespace crownhead::server
