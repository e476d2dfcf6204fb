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
    fields.refuse("json.invalid"_key);
  } else if (!root->is_object()) {
    fields.refuse("json.no_object"_key);
  } else if (depth_of(json_text) > most_depth) {
    fields.refuse("json.too_deep"_key, {{"limit", most_depth}});
  }
  return fields;
}

const std::optional<Refusal>& Fields::refusal() const { return document_->refusal; }

void Fields::refuse(Refusal fault) {
  if (!document_->refusal) document_->refusal = std::move(fault);
}

Fields::Node Fields::find(std::string_view name) const {
  const json& object = *static_cast<const json*>(object_);
  const auto found = object.find(name);
  return {found == object.end() || found->is_null() ? nullptr : &*found};
}

std::nullopt_t Fields::fault_in(std::string_view name, Key sentence, Arguments arguments) {
  arguments.emplace_back("field", prefix_ + std::string{name});
  if (!refusal()) refuse(sentence, std::move(arguments));
  return std::nullopt;
}

bool Fields::has(std::string_view name) const { return static_cast<bool>(find(name)); }

bool Fields::is_null(std::string_view name) const {
  return !has(name) && static_cast<const json*>(object_)->contains(name);
}

Fields& Fields::need(std::string_view name) {
  if (!has(name)) fault_in(name, "field.missing"_key);
  return *this;
}

std::optional<std::string> Fields::text(std::string_view name) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  if (!node->is_string()) return fault_in(name, "field.string"_key);
  return node->get<std::string>();
}

std::optional<bool> Fields::flag(std::string_view name) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  if (!node->is_boolean()) return fault_in(name, "field.flag"_key);
  return node->get<bool>();
}

std::optional<double> Fields::number(std::string_view name, std::int64_t least, std::int64_t most) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  const double value = node->is_number() ? node->get<double>() : std::nan("");
  if (value >= static_cast<double>(least) && value <= static_cast<double>(most)) return value;
  return fault_in(name, "field.range"_key, {{"least", least}, {"most", most}});
}

std::optional<std::int64_t> Fields::integer(std::string_view name, std::int64_t least, std::int64_t most) {
  const auto value = number(name, least, most);
  if (!value) return std::nullopt;
  if (*value != std::floor(*value)) return fault_in(name, "field.whole"_key);
  return static_cast<std::int64_t>(*value);
}

std::optional<std::size_t> Fields::choice(std::string_view name, std::span<const std::string_view> choices) {
  const auto given = text(name);
  if (!given) return std::nullopt;
  if (const auto found = std::find(choices.begin(), choices.end(), *given); found != choices.end()) {
    return found - choices.begin();
  }
  std::string list;
  for (const std::string_view choice : choices) list.append(list.empty() ? "" : ", ").append(choice);
  return fault_in(name, "field.choice"_key, {{"choices", list}, {"given", rules::quote(*given)}});
}

std::vector<std::string> Fields::texts(std::string_view name) {
  const Node node = find(name);
  if (!node) return {};
  if (node->is_array() &&
      std::all_of(node->begin(), node->end(), [](const json& item) { return item.is_string(); })) {
    return node->get<std::vector<std::string>>();
  }
  fault_in(name, "field.strings"_key);
  return {};
}

std::optional<Fields> Fields::object(std::string_view name) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  if (!node->is_object()) return fault_in(name, "field.object"_key);
  return Fields{document_, node.value, prefix_ + std::string{name} + "."};
}

std::string Fields::scalar(std::string_view name) {
  const Node node = find(name);
  if (!node) return "";
  if (node->is_string() || node->is_number()) return node->dump();
  fault_in(name, "field.scalar"_key);
  return "";
}

std::optional<std::vector<Fields>> Fields::objects(std::string_view name) {
  const Node node = find(name);
  if (!node) return std::nullopt;
  if (!node->is_array() ||
      !std::all_of(node->begin(), node->end(), [](const json& item) { return item.is_object(); }))
    return fault_in(name, "field.objects"_key);
  std::vector<Fields> items;
  for (const json& item : *node.value)
    items.push_back(Fields{document_, &item, prefix_ + std::string{name} + "."});
  return items;
}

std::optional<std::string> Fields::line(std::string_view name, int most_characters) {
  return for_readers(name, most_characters, true);
}

std::optional<std::string> Fields::paragraphs(std::string_view name, int most_characters) {
  return for_readers(name, most_characters, false);
}

std::optional<std::string> Fields::for_readers(std::string_view name, int most_characters, bool one_line) {
  auto given = text(name);
  if (!given) return std::nullopt;
  if (!one_line) {
    std::erase(*given, '\r');
    std::ranges::replace(*given, '\t', ' ');
  }
  const std::string_view kept = unicode::trimmed(*given);
  std::string flat{kept};
  if (!one_line) std::ranges::replace(flat, '\n', ' ');
  if (!unicode::is_plain_line(flat)) return fault_in(name, "field.line"_key);
  if (std::cmp_greater(unicode::length(kept), most_characters))
    return fault_in(name, "field.too_long"_key, {{"limit", most_characters}});
  if (!kept.empty() && unicode::is_blank(kept)) return fault_in(name, "field.blank"_key);
  return std::string{kept};
}

}  // namespace crownhead::protocol
