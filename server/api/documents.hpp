// Short ways to write the JSON of an answer. Any thread may call these.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/json_writer.hpp"
#include "server/api/http.hpp"

namespace crownhead::server {

using protocol::JsonWriter;

/// An object whose fields `fill` writes.
std::string document(const auto& fill) {
  JsonWriter out;
  fill(out.begin_object());
  return out.end_object().take();
}

/// The field `name`, with what `write(out, item)` makes of each item.
void write_list(JsonWriter& out, std::string_view name, const auto& items, const auto& write) {
  out.key(name).begin_array();
  for (const auto& item : items) write(out, item);
  out.end_array();
}

/// The same for items that are written as they are.
void write_texts(JsonWriter& out, std::string_view name, const auto& texts) {
  write_list(out, name, texts, [](JsonWriter& item, const auto& text) { item.value(text); });
}

inline std::optional<std::string> time_if_any(std::optional<std::int64_t> unix_seconds) {
  return unix_seconds ? std::optional{protocol::iso_time(*unix_seconds)} : std::nullopt;
}

/// For `Task::map`: an answer with the value as its one field.
inline auto with_field(const char* name, int status = 200) {
  return [name, status](const auto& value) {
    return HttpResponse{.status = status, .body = document([&](JsonWriter& out) { out.field(name, value); })};
  };
}

}  // namespace crownhead::server
