#include "protocol/fields.hpp"

#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "rules/quote.hpp"
#include "text/unicode.hpp"

namespace crownhead::protocol {

using nlohmann::json;

struct Fields::Document {
  explicit Document(json parsed) : root(std::move(parsed)) {}

  json root;
  std::optional<Refusal> refusal;
};

struct Fields::Node {
  const json* value;

  explicit operator bool() const { return value != nullptr; }
  const json* operator->() const { return value; }
};

namespace {

int depth_of(std::string_view text) {
  int depth = 0;
  int deepest = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++i;
    } else if (c == '{' || c == '[') {
      deepest = std::max(deepest, ++depth);
    } else if (c == '}' || c == ']') {
      --depth;
    }
  }
  return deepest;
}

}  // namespace

Fields::Fields(std::shared_ptr<Document> document, const void* object, std::string prefix)
    : document_(std::move(document)), object_(object), prefix_(std::move(prefix)) {}

Fields Fields::parse(std::string_view json_text, int most_depth) {
  // The parser keeps its stack on the heap, so even a message that is too deep can give up its id.
  auto document = std::make_shared<Document>(json::parse(json_text, nullptr, false));
  const json* root = &document->root;
  Fields fields{std::move(document), root, ""};
  if (root->is_discarded()) {
    fields.refuse("The message is not valid JSON.");
  } else if (!root->is_object()) {
    fields.refuse("The message must be a JSON object.");
  } else if (depth_of(json_text) > most_depth) {
    fields.refuse("The message is nested too deeply: the limit on JSON depth is " +
                  std::to_string(most_depth) + ".");
  }
  return fields;
}

const std::optional<Refusal>& Fields::refusal() const { return document_->refusal; }

void Fields::refuse(std::string message) {
  if (!document_->refusal) document_->refusal = Refusal{Code::bad_request, std::move(message)};
}

Fields::Node Fields::find(std::string_view name) const {
  const json& object = *static_cast<const json*>(object_);
  const auto found = object.find(name);
  return {found == object.end() || found->is_null() ? nullptr : &*found};
}

std::nullopt_t Fields::must_be(std::string_view name, const std::string& what) {
  refuse("\"" + prefix_ + std::string{name} + "\" must be " + what + ".");
  return std::nullopt;
}

bool Fields::has(std::string_view name) const { return static_cast<bool>(find(name)); }

Fields& Fields::need(std::string_view name) {
  if (!has(name)) refuse("\"" + prefix_ + std::string{name} + "\" is missing.");
  return *this;
}

std::optional<std::string> Fields::text(std::string_view name) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  if (!node->is_string()) return must_be(name, "a string");
  return node->get<std::string>();
}

std::optional<bool> Fields::flag(std::string_view name) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  if (!node->is_boolean()) return must_be(name, "true or false");
  return node->get<bool>();
}

std::optional<double> Fields::number(std::string_view name, std::int64_t least, std::int64_t most) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  const double value = node->is_number() ? node->get<double>() : std::nan("");
  if (value >= static_cast<double>(least) && value <= static_cast<double>(most)) return value;
  return must_be(name, "a number from " + std::to_string(least) + " to " + std::to_string(most));
}

std::optional<std::int64_t> Fields::integer(std::string_view name, std::int64_t least, std::int64_t most) {
  const auto value = number(name, least, most);
  if (!value) return std::nullopt;
  if (*value != std::floor(*value)) return must_be(name, "a whole number");
  return static_cast<std::int64_t>(*value);
}

std::optional<std::size_t> Fields::choice(std::string_view name,
                                          std::initializer_list<std::string_view> choices) {
  const auto given = text(name);
  if (!given) return std::nullopt;
  if (const auto* found = std::find(choices.begin(), choices.end(), *given); found != choices.end()) {
    return found - choices.begin();
  }
  std::string list;
  for (const std::string_view choice : choices) list.append(list.empty() ? "" : ", ").append(choice);
  return must_be(name, "one of " + list + ", not " + rules::quote(*given));
}

std::vector<std::string> Fields::texts(std::string_view name) {
  const Node node = find(name);
  if (!node) return {};
  if (node->is_array() &&
      std::all_of(node->begin(), node->end(), [](const json& item) { return item.is_string(); })) {
    return node->get<std::vector<std::string>>();
  }
  must_be(name, "a list of strings");
  return {};
}

std::optional<Fields> Fields::object(std::string_view name) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  if (!node->is_object()) return must_be(name, "an object");
  return Fields{document_, node.value, prefix_ + std::string{name} + "."};
}

std::string Fields::scalar(std::string_view name) {
  const Node node = find(name);
  if (!node) return "";
  if (node->is_string() || node->is_number()) return node->dump();
  must_be(name, "a string or a number");
  return "";
}

std::optional<std::string> Fields::line(std::string_view name, int most_characters) {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const std::string_view kept = unicode::trimmed(*given);
  if (!unicode::is_plain_line(kept)) return must_be(name, "one line of text, with no control characters");
  if (std::cmp_greater(unicode::length(kept), most_characters))
    return must_be(name, "at most " + std::to_string(most_characters) + " characters");
  if (!kept.empty() && unicode::is_blank(kept)) return must_be(name, "text that can be seen");
  return std::string{kept};
}

}  // namespace crownhead::protocol
