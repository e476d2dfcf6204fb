// What a setting is called as a variable and as a flag, and which one a misspelt name stands for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/runtime/setting_table.hpp"

namespace crownhead::server {

std::string with_case(std::string_view text, int (*convert)(int));

/// `limits.seeks` is `CROWNHEAD_LIMITS_SEEKS`, and `rate_limits` is `--rate-limits`.
std::string variable_of(const Setting& setting);
std::string flag_of(std::string_view key);

/// A sentence that names the key which is nearest to an unknown one.
std::string suggestion(const std::vector<Setting>& table, std::string_view key);

/// A variable that begins with `CROWNHEAD_` and is no setting. That cannot be an error, as other programs
/// have such variables too.
struct StrayVariable {
  /// Whether it is nearly the name of a setting, which the sentence then gives.
  bool misspelt;
  std::string sentence;
};

/// Looks at entries of the form `NAME=value`, and repeats no value.
std::vector<StrayVariable> stray_variables(const std::vector<std::string_view>& environment);
/// The same, for this process.
std::vector<StrayVariable> stray_variables();

}  // namespace crownhead::server
