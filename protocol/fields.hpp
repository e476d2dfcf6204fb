// Typed access to the fields of a JSON object that a client sent.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/refusal.hpp"

namespace crownhead::protocol {

/// Read every field, then look at `refusal()` once: it holds the first thing that was wrong, and until then
/// a wrong field reads as absent. A null counts as absent, and fields that nobody asks for are ignored.
class Fields {
 public:
  static Fields parse(std::string_view json, int most_depth);

  const std::optional<Refusal>& refusal() const;
  /// Records a fault that the caller found, unless there is one already.
  void refuse(Refusal fault);
  void refuse(Key sentence, Arguments arguments = {}) { refuse(bad_request(sentence, std::move(arguments))); }

  bool has(std::string_view name) const;
  /// Whether it is there as a null, for the few fields in which that says something.
  bool is_null(std::string_view name) const;
  /// Refuses if the field is absent.
  Fields& need(std::string_view name);

  std::optional<std::string> text(std::string_view name);
  std::string needed_text(std::string_view name) { return need(name).text(name).value_or(""); }
  std::optional<bool> flag(std::string_view name);
  std::optional<std::int64_t> integer(std::string_view name, std::int64_t least, std::int64_t most);
  std::optional<double> number(std::string_view name, std::int64_t least, std::int64_t most);
  /// The index of the field's text among `choices`.
  std::optional<std::size_t> choice(std::string_view name, std::span<const std::string_view> choices);
  std::optional<std::size_t> choice(std::string_view name, std::initializer_list<std::string_view> choices) {
    return choice(name, std::span{choices.begin(), choices.size()});
  }
  std::vector<std::string> texts(std::string_view name);
  /// Faults in the nested object show in this one's `refusal()` too.
  std::optional<Fields> object(std::string_view name);
  std::optional<std::vector<Fields>> objects(std::string_view name);
  /// A string or a number, as JSON text; empty if absent.
  std::string scalar(std::string_view name);

  /// Text that others will read, trimmed: at most `most_characters`, and none that steers a terminal or the
  /// direction of writing. Unless it is empty, something of it can be seen.
  std::optional<std::string> line(std::string_view name, int most_characters);
  /// The same, but it may have line breaks.
  std::optional<std::string> paragraphs(std::string_view name, int most_characters);

 private:
  struct Document;
  struct Node;

  Fields(std::shared_ptr<Document> document, const void* object, std::string prefix);
  std::optional<std::string> for_readers(std::string_view name, int most_characters, bool one_line);
  Node find(std::string_view name) const;
  /// Refuses with a sentence about the `{field}`.
  std::nullopt_t fault_in(std::string_view name, Key sentence, Arguments arguments = {});

  std::shared_ptr<Document> document_;
  /// A nlohmann::json, whose header is too heavy to include here.
  const void* object_;
  std::string prefix_;
};

}  // namespace crownhead::protocol
