// What may be part of a NATS subject, such as a cluster's name.
#pragma once

#include <algorithm>
#include <string_view>

namespace crownhead::server {

/// Whether `word` can be part of a subject: it cannot add a level, a wildcard or a line to it.
inline bool is_subject_word(std::string_view word) {
  return !word.empty() && word.size() <= 64 && std::all_of(word.begin(), word.end(), [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '_';
  });
}

}  // namespace crownhead::server
