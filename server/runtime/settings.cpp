#include "server/runtime/settings.hpp"

#include <charconv>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <toml++/toml.h>

#include "rules/quote.hpp"
#include "server/runtime/setting_names.hpp"
#include "server/runtime/setting_table.hpp"

namespace crownhead::server {
namespace {

/// What is wrong, if anything.
using Problem = std::optional<std::string>;

constexpr const char* default_file = "config/crownhead.toml";
constexpr std::size_t most_file_bytes = 1 << 20;
/// Far more than all the settings together need.
constexpr int most_nesting_marks = 1000;

std::string trim(std::string text) {
  constexpr std::string_view blanks = " \t\r\n";
  return text.erase(text.find_last_not_of(blanks) + 1).erase(0, text.find_first_not_of(blanks));
}

template <class Items>
std::string joined(const Items& items) {
  std::string list;
  for (const auto& item : items) list.append(list.empty() ? "" : ", ").append(item);
  return list;
}

/// Sets a setting from its value as text, and says what it must be if the text will not do.
struct Assign {
  /// Of a list, the item at fault is left here.
  std::string text;

  Problem operator()(const Setting::Number& number) const {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < number.least ||
        value > number.most) {
      return "a whole number from " + std::to_string(number.least) + " to " + std::to_string(number.most);
    }
    *number.value = value;
    return std::nullopt;
  }
  Problem operator()(const Setting::Text& target) const {
    if (text.empty() && !target.may_be_empty) return "some text";
    if (!target.choices.empty()) {
      const std::string word = with_case(text, std::tolower);
      if (std::count(target.choices.begin(), target.choices.end(), word) == 0)
        return "one of " + joined(target.choices);
      *target.value = word;
      return std::nullopt;
    }
    const auto read = target.form && !text.empty() ? target.form->read(text) : text;
    if (!read) return std::string{target.form->description};
    *target.value = *read;
    return std::nullopt;
  }
  Problem operator()(bool* flag) const {
    const std::string word = with_case(text, std::tolower);
    *flag = word == "true" || word == "on" || word == "yes" || word == "1";
    if (*flag || word == "false" || word == "off" || word == "no" || word == "0") return std::nullopt;
    return "true or false (or on or off)";
  }
  Problem operator()(const Setting::List& list) {
    list.items->clear();
    std::istringstream items{text};
    for (std::string item; std::getline(items, item, ',');) {
      text = trim(item);
      if (text.empty()) continue;
      const auto read = list.form ? list.form->read(text) : text;
      if (!read) return "a list in which each item is " + std::string{list.form->description};
      list.items->push_back(*read);
    }
    return std::nullopt;
  }
};

Problem assign(const Setting& setting, const std::string& text, const std::string& called) {
  Assign attempt{trim(text)};
  const Problem wanted = std::visit(attempt, setting.target);
  if (!wanted) return std::nullopt;
  return called + " must be " + *wanted + (setting.secret ? "" : ", not " + rules::quote(attempt.text)) + ".";
}

const Setting* find(const std::vector<Setting>& table, std::string_view key) {
  const auto found =
      std::find_if(table.begin(), table.end(), [&](const Setting& each) { return each.key == key; });
  return found == table.end() ? nullptr : &*found;
}

std::string text_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  std::ostringstream text;
  if (const auto* array = node.as_array()) {
    for (const toml::node& item : *array) text << text_of(item) << ',';
  } else {
    node.visit([&](const auto& value) { text << value; });
  }
  return text.str();
}

std::string place_of(const toml::source_region& region, const std::string& file) {
  return file + ", line " + std::to_string(region.begin.line);
}

Problem read_value(const Setting& setting, const toml::node& node, const std::string& file) {
  const auto called = [&](const toml::node& at) {
    return place_of(at.source(), file) + ": " + std::string{setting.key};
  };
  if (node.is_table() || (node.is_array() && !holds_alternative<Setting::List>(setting.target)))
    return called(node) + " must be a single value.";
  if (const auto* text = get_if<Setting::Text>(&setting.target);
      text != nullptr && text->choices.empty() && node.is_boolean())
    return called(node) + " must be text in quotes, not true or false.";
  if (const auto* array = node.as_array()) {
    // Each item is tried alone first, as it may have a line of its own.
    for (const toml::node& item : *array) {
      if (Problem problem = assign(setting, text_of(item), called(item))) return problem;
    }
  }
  return assign(setting, text_of(node), called(node));
}

Problem read_section(const std::vector<Setting>& table, const toml::table& section, const std::string& prefix,
                     Settings& settings) {
  for (const auto& [name, node] : section) {
    const std::string key = prefix + std::string{name.str()};
    const std::string place = place_of(node.source(), settings.file);
    Problem problem;
    if (const Setting* setting = find(table, key)) {
      problem = read_value(*setting, node, settings.file);
      settings.origins[key] = place;
    } else if (node.is_table()) {
      problem = read_section(table, *node.as_table(), key + ".", settings);
    } else {
      problem = place + ": there is no setting " + rules::quote(key) + ". " + suggestion(table, key);
    }
    if (problem) return problem;
  }
  return std::nullopt;
}

/// The usual causes of a syntax error, which the parser's own words do not name.
std::string advice(const std::string& text, std::size_t line_number) {
  std::istringstream lines{text};
  std::string line;
  for (std::size_t number = 0; number < line_number; ++number) std::getline(lines, line);
  line = trim(line.substr(0, line.find('#')));
  if (line.starts_with('[')) return "";
  if (line.find('\\') != std::string::npos) return " Put text with a backslash in 'single quotes'.";
  if (line.find_first_of("\"'") != std::string::npos) return "";
  return R"( Write a line as key = value, with text in straight "quotes", and true and false in small letters.)";
}

/// Where the comment or the string that begins at `at` ends.
std::size_t end_of_text(std::string_view file, std::size_t at) {
  if (file[at] == '#') return file.find('\n', at);
  const char quote = file[at];
  const std::string mark(file.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
  for (at += mark.size(); at < file.size() && !file.substr(at).starts_with(mark); ++at) {
    if (quote == '"' && file[at] == '\\') ++at;
  }
  // A string of several lines may end in quotes of its own.
  return file.find_first_not_of(quote, at);
}

/// The parser goes one call deeper for each part of a key, without any limit. So this counts first what could
/// nest, and gives the line on which that becomes too much.
std::optional<std::ptrdiff_t> line_nested_too_deeply(std::string_view file) {
  int marks = 0;
  for (std::size_t at = 0; (at = file.find_first_of(".[{#\"'", at)) != std::string_view::npos;) {
    if (file[at] == '#' || file[at] == '"' || file[at] == '\'') {
      at = end_of_text(file, at);
    } else if (++marks > most_nesting_marks) {
      return 1 + std::count(file.begin(), file.begin() + at, '\n');
    } else {
      ++at;
    }
  }
  return std::nullopt;
}

Problem read_file(const std::vector<Setting>& table, Settings& settings) {
  const std::string& file = settings.file;
  std::ifstream stream{file, std::ios::binary};
  if (!stream || std::filesystem::is_directory(file)) {
    return "Cannot read the settings file " + file + ": " +
           (stream ? "it is a folder" : std::generic_category().message(errno)) + ".";
  }
  std::string text(most_file_bytes + 1, '\0');
  text.resize(stream.read(text.data(), static_cast<std::streamsize>(text.size())).gcount());
  if (text.size() > most_file_bytes) return file + " is over 1 MiB, which is too large for a settings file.";
  if (text.find('\0') != std::string::npos)
    return file + " is not UTF-8 text. Save it as UTF-8, not as UTF-16 or \"Unicode\".";
  if (const auto line = line_nested_too_deeply(text)) {
    return file + ", line " + std::to_string(*line) + ": it is nested too deeply. The limit is " +
           std::to_string(most_nesting_marks) + " dots and opening brackets outside quotes.";
  }
  try {
    return read_section(table, toml::parse(text), "", settings);
  } catch (const toml::parse_error& error) {
    const std::string cause{error.description()};
    return place_of(error.source(), file) + ": " + cause + "." +
           (cause.find("redefine") != std::string::npos ? " It is given twice: keep one."
                                                        : advice(text, error.source().begin.line));
  }
}

}  // namespace

std::optional<std::string> process_environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
  return value != nullptr && *value != '\0' ? std::optional<std::string>{value} : std::nullopt;
}

rules::Checked<Settings, std::string> load_settings(const SettingSources& sources) {
  Settings settings;
  const std::vector<Setting> table = setting_table(settings);

  auto file = sources.file ? sources.file : sources.environment("CROWNHEAD_CONFIG");
  if (std::error_code ignored; !file && std::filesystem::exists(default_file, ignored)) file = default_file;
  settings.file = file.value_or("");
  if (const Problem problem = file ? read_file(table, settings) : std::nullopt) return *problem;

  const auto take = [&](const Setting& setting, const std::string& value, const std::string& origin) {
    settings.origins[std::string{setting.key}] = origin;
    return assign(setting, value, origin);
  };
  for (const Setting& setting : table) {
    const std::string variable = variable_of(setting);
    const auto value = sources.environment(variable);
    if (const Problem problem = value ? take(setting, *value, variable) : std::nullopt) return *problem;
  }
  for (const auto& [key, value] : sources.flags) {
    const Setting* setting = find(table, key);
    if (setting == nullptr) return "There is no setting " + rules::quote(key) + ". " + suggestion(table, key);
    if (const Problem problem = take(*setting, value, flag_of(key))) return *problem;
  }
  return settings;
}

std::optional<std::string> unfit_to_serve(const Settings& settings) {
  if (settings.role != "all" && settings.nats.empty())
    return "The role " + settings.role + " needs NATS: give its address with --nats.";
  if (settings.role == "all" && !settings.nats.empty())
    return "With NATS, say which part of the cluster this is: --role core, gateway or bots.";
  if (std::error_code ignored;
      !settings.web_dir.empty() &&
      !std::filesystem::exists(std::filesystem::path{settings.web_dir} / "index.html", ignored))
    return "There is no index.html in web_dir, " + settings.web_dir +
           ". Leave it empty for the built-in page.";
  return std::nullopt;
}

std::vector<std::pair<std::string, std::string>> describe(Settings settings) {
  struct Show {
    std::string operator()(const Setting::Number& number) const { return std::to_string(*number.value); }
    std::string operator()(const Setting::Text& text) const { return *text.value; }
    std::string operator()(const bool* flag) const { return *flag ? "true" : "false"; }
    std::string operator()(const Setting::List& list) const { return joined(*list.items); }
  };
  std::vector<std::pair<std::string, std::string>> lines;
  for (const Setting& setting : setting_table(settings))
    lines.emplace_back(setting.key, std::visit(Show{}, setting.target));
  return lines;
}

}  // namespace crownhead::server
