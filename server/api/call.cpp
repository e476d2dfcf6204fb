#include "server/api/call.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "rules/wording.hpp"

namespace crownhead::server {

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

Answer<int> number_between(const std::string& name, std::string_view text, int least, int most) {
  const auto number = whole_number(text);
  if (number && *number >= least && *number <= most) return static_cast<int>(*number);
  return bad_request("query.range"_key, {{"field", name}, {"least", least}, {"most", most}});
}

protocol::Fields& Call::body() {
  if (!body_) body_ = protocol::Fields::parse(request.body, json_depth_);
  return *body_;
}

protocol::Fields& Call::body_if_any() {
  if (!body_ && request.body.empty()) body_ = protocol::Fields::parse("{}", json_depth_);
  return body();
}

std::optional<int> Call::number(const std::string& name, int least, int most) {
  const auto text = request.parameter(name);
  if (!text) return std::nullopt;
  const auto number = number_between(name, *text, least, most);
  if (number) return *number;
  refuse(number.error());
  return std::nullopt;
}

std::optional<bool> Call::flag(const std::string& name) {
  return query(
      name,
      [](std::string_view text) {
        return text == "true" || text == "false" ? std::optional{text == "true"} : std::nullopt;
      },
      "query.flag"_key);
}

std::optional<int> Call::limit(int most) {
  const auto parse = [most](std::string_view text) {
    const auto number = whole_number(text);
    return number > 0 ? std::optional{static_cast<int>(std::min<std::int64_t>(*number, most))} : std::nullopt;
  };
  return query("limit", parse, "query.limit"_key);
}

std::optional<std::int64_t> Call::cursor() {
  return query(
      "cursor",
      [](std::string_view text) { return whole_number(text) > 0 ? whole_number(text) : std::nullopt; },
      "query.cursor"_key);
}

std::optional<rules::Variant> Call::variant() {
  const auto id = request.parameter("variant");
  const auto variant = id ? rules::find_variant(*id) : std::nullopt;
  if (id && !variant) refuse({Code::bad_request, rules::unknown_variant(*id)});
  return variant;
}

Line Call::line() {
  Line line{variant().value_or(rules::Variant::international), request.parameter("fen").value_or("")};
  std::istringstream list{request.parameter("moves").value_or("")};
  for (std::string move; std::getline(list, move, ',');) line.moves.push_back(move);
  return line;
}

void Call::refuse(Refusal fault) {
  if (!fault_) fault_ = std::move(fault);
}

}  // namespace crownhead::server
