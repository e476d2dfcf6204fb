// The key of each setting, and the values it may take.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/runtime/settings.hpp"

namespace crownhead::server {

struct Setting {
  struct Number {
    int* value;
    int least;
    int most;
  };
  /// A shape that some text must have.
  struct Form {
    /// The text in its one spelling, or nothing if it will not do.
    std::optional<std::string> (*read)(std::string_view);
    /// Completes "must be …".
    std::string_view description;
  };
  struct Text {
    std::string* value;
    bool may_be_empty = false;
    /// If not empty, the only values allowed.
    std::vector<std::string_view> choices;
    std::optional<Form> form;
  };
  struct List {
    std::vector<std::string>* items;
    std::optional<Form> form;
  };

  std::string_view key;
  std::variant<Number, Text, bool*, List> target;
  /// Its value is never printed, not even in an error.
  bool secret = false;
};

/// The table, pointing into `settings`.
std::vector<Setting> setting_table(Settings& settings);

}  // namespace crownhead::server
