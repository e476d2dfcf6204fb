#include "server/runtime/setting_report.hpp"

#include "protocol/json_writer.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

/// TOML spells these values as JSON does.
struct Literal {
  std::string operator()(const Setting::Number& number) const { return std::to_string(*number.value); }
  std::string operator()(const Setting::Text& text) const { return quoted(*text.value); }
  std::string operator()(const bool* flag) const { return *flag ? "true" : "false"; }
  std::string operator()(const Setting::List& list) const {
    std::string items;
    for (const std::string& item : *list.items) items += (items.empty() ? "" : ", ") + quoted(item);
    return "[" + items + "]";
  }

  static std::string quoted(std::string_view text) { return protocol::JsonWriter{}.value(text).take(); }
};

}  // namespace

std::string as_toml(const std::vector<Setting>& table, const std::vector<Setting>& defaults,
                    const Settings::Origins& origins) {
  // By section. Keys outside any come first, as TOML needs.
  std::map<std::string, std::string> sections;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const Setting& setting = table[row];
    const std::string key{setting.key};
    const std::size_t dot = key.find('.');
    const std::string name = key.substr(dot + 1);
    const std::string value = std::visit(Literal{}, setting.target);
    const bool changed = value != std::visit(Literal{}, defaults.at(row).target);

    std::string& lines = sections[dot == std::string::npos ? "" : key.substr(0, dot)];
    if (setting.secret && changed) {
      lines.append("# ").append(name).append(" is secret, and not shown");
    } else {
      lines.append(name).append(" = ").append(value);
    }
    if (changed && origins.contains(key)) lines += "  # from " + log::one_line(origins.at(key));
    lines += '\n';
  }
  std::string text;
  for (const auto& [section, lines] : sections) {
    if (!section.empty()) text.append("\n[").append(section).append("]\n");
    text += lines;
  }
  return text;
}

std::string as_toml(Settings settings) {
  Settings defaults;
  const std::string heading = settings.file.empty() ? "No settings file was read."
                                                    : "The settings file is " + log::one_line(settings.file);
  return "# " + heading + "\n\n" +
         as_toml(setting_table(settings), setting_table(defaults), settings.origins);
}

}  // namespace crownhead::server
