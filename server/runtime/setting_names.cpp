#include "server/runtime/setting_names.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>
#include <utility>

#include <unistd.h>

#include "rules/quote.hpp"

namespace crownhead::server {
namespace {

constexpr std::string_view variable_prefix = "CROWNHEAD_";
/// No more of a name is compared.
constexpr std::size_t longest_setting_name = 100;

std::string with_replaced(std::string text, char from, char to) {
  std::replace(text.begin(), text.end(), from, to);
  return text;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      diagonal = std::exchange(
          row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

std::set<std::string> words_of_variable(std::string_view name) {
  std::set<std::string> words;
  std::istringstream text{std::string{name}};
  for (std::string word; std::getline(text, word, '_');) words.insert(word);
  return words;
}

/// How far `name` is from the variable of a setting, or nothing if it was hardly meant for that. `name` is in
/// capitals, and without the prefix.
std::optional<std::size_t> distance_if_near(std::string_view name, const Setting& setting) {
  const std::string whole = variable_of(setting).substr(variable_prefix.size());
  const std::string bare = whole.substr(setting.key.find('.') + 1);
  const std::size_t slips = std::min(edit_distance(name, whole), edit_distance(name, bare));
  if (slips <= (name.size() < 6 ? 1 : std::max<std::size_t>(2, name.size() / 4))) return slips;

  // It may also have words too few or too many, or in another order. A section alone says nothing.
  auto given = words_of_variable(name);
  for (const char* section : {"LIMITS", "CLUSTER"}) given.erase(section);
  auto needed = words_of_variable(bare);
  needed.erase("LIMITS");
  const bool fits = std::ranges::includes(needed, given) || std::ranges::includes(given, needed) ||
                    std::ranges::is_permutation(name, whole);
  return fits && !given.empty() ? std::optional{slips} : std::nullopt;
}

}  // namespace

std::string with_case(std::string_view text, int (*convert)(int)) {
  std::string converted;
  for (const char c : text) converted += static_cast<char>(convert(static_cast<unsigned char>(c)));
  return converted;
}

std::string variable_of(const Setting& setting) {
  return std::string{variable_prefix} + with_replaced(with_case(setting.key, std::toupper), '.', '_');
}

std::string flag_of(std::string_view key) { return "--" + with_replaced(std::string{key}, '_', '-'); }

// Sections are left out of the comparison, as a key is often put under the wrong one.
std::string suggestion(const std::vector<Setting>& table, std::string_view key) {
  const auto bare = [](std::string_view name) {
    return name.substr(name.rfind('.') + 1, longest_setting_name);
  };
  const auto distance = [&](const Setting& setting) {
    return edit_distance(with_case(bare(key), std::tolower), bare(setting.key));
  };
  const std::string_view nearest = std::min_element(table.begin(), table.end(), [&](auto& a, auto& b) {
                                     return distance(a) < distance(b);
                                   })->key;
  const std::size_t dot = nearest.find('.');
  const std::string place = dot != std::string::npos ? ", under [" + std::string{nearest.substr(0, dot)} + "]"
                            : key.find('.') != std::string::npos ? ", above the first [section]"
                                                                 : "";
  return "The nearest is \"" + std::string{bare(nearest)} + "\"" + place + ".";
}

std::vector<StrayVariable> stray_variables(const std::vector<std::string_view>& environment) {
  Settings settings;
  const std::vector<Setting> table = setting_table(settings);
  // The settings file, and a bot's token.
  std::set<std::string, std::less<>> known{"CROWNHEAD_CONFIG", "CROWNHEAD_TOKEN"};
  for (const Setting& setting : table) known.insert(variable_of(setting));

  std::vector<StrayVariable> strays;
  for (const std::string_view entry : environment) {
    const std::string_view name = entry.substr(0, std::min(entry.find('='), longest_setting_name));
    const std::string capitals =
        with_replaced(with_replaced(with_case(name, std::toupper), '.', '_'), '-', '_');
    if (!capitals.starts_with(variable_prefix) || known.contains(name)) continue;

    std::set<std::pair<std::size_t, std::string>> near;
    for (const Setting& setting : table) {
      if (const auto distance = distance_if_near(capitals.substr(variable_prefix.size()), setting))
        near.emplace(*distance, variable_of(setting));
    }
    if (const std::size_t slips = edit_distance(capitals, "CROWNHEAD_CONFIG");
        slips <= 2 || capitals.starts_with("CROWNHEAD_CONFIG_"))
      near.emplace(slips, "CROWNHEAD_CONFIG");
    const std::string hint = near.empty() ? "No setting has a name like it."
                                          : "The nearest setting is " + near.begin()->second + ".";
    strays.push_back({!near.empty(), "The variable " + rules::quote(name) + " is ignored. " + hint});
  }
  return strays;
}

std::vector<StrayVariable> stray_variables() {
  std::vector<std::string_view> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  return stray_variables(environment);
}

}  // namespace crownhead::server
