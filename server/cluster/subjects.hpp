// The subjects of a cluster. Every one is made here.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/runtime/subject_word.hpp"

namespace crownhead::server {

class Subjects {
 public:
  /// `cluster` must be a subject word.
  explicit Subjects(const std::string& cluster) : prefix_(cluster + ".") {}

  /// The two directions of the links.
  std::string core() const { return prefix_ + "core"; }
  std::optional<std::string> gateway(std::string_view id) const { return named("gateway.", id); }
  /// What a topic's crowd hears.
  std::optional<std::string> topic(std::string_view name) const {
    // The kind is the server's own word. With no dot, this is 0.
    const std::size_t id = name.find('.') + 1;
    return named(name.substr(0, id), name.substr(id));
  }

  /// To one worker, to all of them, and from them.
  std::string questions() const { return prefix_ + "bots.question"; }
  std::string cancellations() const { return prefix_ + "bots.cancel"; }
  std::string findings() const { return prefix_ + "bots.finding"; }

 private:
  std::optional<std::string> named(std::string_view kind, std::string_view id) const {
    return is_subject_word(id) ? std::optional{std::string{prefix_}.append(kind).append(id)} : std::nullopt;
  }

  std::string prefix_;
};

}  // namespace crownhead::server
