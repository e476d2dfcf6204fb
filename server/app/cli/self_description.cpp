#include "server/app/cli/self_description.hpp"

#include <sstream>

#include <CLI/CLI.hpp>

namespace crownhead::cli {
namespace {

constexpr const char* introduction = R"(.SH NAME
crownhead \- a draughts server
.SH SYNOPSIS
.B crownhead
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Crownhead is the referee, the rooms, the archive, the bots and the web page of a
draughts site, in one program with one SQLite file beside it.
.PP
Results go to standard output, and messages to standard error.
Every command takes
.BR \-\-help ,
and
.B crownhead \-\-version
names the release.
.SH COMMANDS
)";

constexpr const char* conclusion = R"(.SH ENVIRONMENT
.TP
.B CROWNHEAD_CONFIG
The settings file, unless
.B \-\-config
names one.
.TP
.BI CROWNHEAD_ KEY
The setting of that key, in capitals, such as
.BR CROWNHEAD_PORT .
It wins over the file, and a flag wins over both.
.SH FILES
.TP
.I /etc/crownhead/crownhead.toml
The settings, each with an explanation.
A program under a prefix other than
.I /usr
looks under that prefix.
.TP
.I /var/lib/crownhead/crownhead.db
The database of the Debian package.
.TP
.I /usr/share/doc/crownhead/operating.md
From nothing to a public server; backups, upgrades and monitoring.
.SH EXIT STATUS
0 if done, 1 if the input was at fault, 2 for a wrong call.
)";

std::vector<const CLI::App*> commands_of(const CLI::App& app) {
  return app.get_subcommands([](const CLI::App*) { return true; });
}

bool takes_value(const CLI::Option& option) { return option.get_items_expected_max() > 0; }

/// Such as FILE, or on|off. CLI11 adds its checks after a colon.
std::string value_name(const CLI::Option& option) {
  const std::string name = option.get_type_name();
  return name.substr(0, name.find(':'));
}

/// A line of text that roff takes for nothing else.
std::string roff(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    line += c == '\\'   ? "\\e"
            : c == '-'  ? "\\-"
            : c == '\'' ? "\\(aq"
            : c == '`'  ? "\\(ga"
                        : std::string(1, c);
  }
  return line + '\n';
}

/// Indented lines are examples, and keep their shape.
std::string footer_in_roff(const std::string& footer) {
  std::string page;
  std::istringstream lines{footer};
  bool new_paragraph = true;
  for (std::string line; std::getline(lines, line); new_paragraph = line.empty()) {
    if (line.empty()) continue;
    if (new_paragraph) page += ".PP\n";
    page += line.starts_with(' ') ? ".EX\n" + roff(line) + ".EE\n" : roff(line);
  }
  return page;
}

std::string section_for(const CLI::App& command, const std::string& call) {
  std::string usage = call + (commands_of(command).empty() ? "" : " COMMAND");
  std::string options;
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    std::string term = option->get_name();
    if (!option->nonpositional()) {
      const std::string word = term + (option->get_items_expected_max() > 1 ? "..." : "");
      usage += option->get_required() ? " " + word : " [" + word + "]";
    } else {
      if (takes_value(*option)) term += " " + value_name(*option);
      if (option->get_required()) usage += " " + term;
    }
    const std::string preset = option->get_default_str();
    options += ".TP\n.B " + roff(term) +
               roff(option->get_description() + (preset.empty() ? "" : " (default: " + preset + ")"));
  }
  std::string page = ".SS " + roff(usage) + roff(command.get_description() + ".") + options;
  // A command without a footer inherits its parent's.
  if (command.get_footer() != command.get_parent()->get_footer())
    page += footer_in_roff(command.get_footer());
  for (const CLI::App* part : commands_of(command)) page += section_for(*part, call + " " + part->get_name());
  return page;
}

using Choices = std::vector<std::pair<std::string, std::string>>;

Choices values_of(const CLI::Option& option) {
  Choices values;
  if (option.get_name() == "--variant") {
    for (const rules::Variant variant : rules::all_variants)
      values.emplace_back(rules_of(variant).id, rules_of(variant).name);
  } else if (value_name(option).find('|') != std::string::npos) {
    std::istringstream names{value_name(option)};
    for (std::string name; std::getline(names, name, '|');) values.emplace_back(name, "");
  }
  return values;
}

Choices choices_for(const CLI::App& app, std::span<const std::string> earlier, const std::string& word) {
  const CLI::App* command = &app;
  const CLI::Option* open = nullptr;
  for (const std::string& each : earlier) {
    // Bash makes three words of `--variant=russian`.
    if (each == "=" || std::exchange(open, nullptr) != nullptr) continue;
    const CLI::Option* option = each.starts_with('-') ? command->get_option_no_throw(each) : nullptr;
    if (option != nullptr && takes_value(*option)) open = option;
    for (const CLI::App* part : commands_of(*command)) {
      if (part->get_name() == each) command = part;
    }
  }
  if (open != nullptr) return values_of(*open);

  Choices choices;
  if (word.starts_with('-')) {
    for (const CLI::Option* option : command->get_options()) {
      if (option->nonpositional()) choices.emplace_back(option->get_name(), option->get_description());
    }
  } else {
    for (const CLI::App* part : commands_of(*command))
      choices.emplace_back(part->get_name(), part->get_description());
  }
  return choices;
}

}  // namespace

std::string man_page(const CLI::App& app) {
  std::string page = R"(.TH CROWNHEAD 1 "" ")" + app.version() + "\"\n.nr HY 0\n.nh\n.ad l\n" + introduction;
  for (const CLI::App* command : commands_of(app))
    page += section_for(*command, app.get_name() + " " + command->get_name());
  return page + conclusion;
}

std::string completions(const CLI::App& app, std::span<const std::string> words) {
  if (words.empty()) return "";
  std::string lines;
  for (const auto& [choice, meaning] : choices_for(app, words.first(words.size() - 1), words.back())) {
    if (choice.starts_with(words.back())) lines.append(choice).append("\t").append(meaning).append("\n");
  }
  return lines;
}

}  // namespace crownhead::cli
