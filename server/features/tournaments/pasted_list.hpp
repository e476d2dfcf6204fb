// A list of names as people type it, or paste it from a spreadsheet. Any thread may call this.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/runtime/answer.hpp"

namespace crownhead::server {

struct ListedName {
  /// From 1.
  std::optional<int> line;
  std::string name;
  std::optional<int> rating;
  std::optional<Refusal> error;
};

/// Each line has a name, perhaps a number before it, and perhaps a rating after it. Blank lines and a line of
/// headings are passed over. Only a list of more than `most` names is refused as a whole.
Answer<std::vector<ListedName>> read_pasted_list(std::string_view text, int most);

}  // namespace crownhead::server
