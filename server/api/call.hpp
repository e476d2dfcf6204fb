// One request to a route, as its handler reads it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/fields.hpp"
#include "rules/quote.hpp"
#include "server/api/access.hpp"
#include "server/api/http.hpp"
#include "server/live/line.hpp"

namespace crownhead::server {

/// All of `text` as a number, if it is one.
std::optional<std::int64_t> whole_number(std::string_view text);
/// The parameter `name` as a number within bounds.
Answer<int> number_between(const std::string& name, std::string_view text, int least, int most);

/// Like `protocol::Fields`, it notes the first thing that is wrong, and goes on as if that were absent.
class Call {
 public:
  Call(const HttpRequest& sent, Caller by, int json_depth)
      : request(sent), caller(std::move(by)), json_depth_(json_depth) {}

  /// What `{name}` stood for.
  const std::string& path(const std::string& name) const { return request.arguments.at(name); }
  /// The same for a numbered thing. Anything else gives 0, which is no number of one.
  std::int64_t path_number(const std::string& name) const { return whole_number(path(name)).value_or(0); }
  protocol::Fields& body();
  /// The same, but no body at all reads as `{}`.
  protocol::Fields& body_if_any();

  /// A query parameter, by a `parse` that gives an optional. The sentence has `{field}` and `{given}`.
  template <class Parse>
  auto query(const std::string& name, const Parse& parse, protocol::Key sentence) {
    const auto text = request.parameter(name);
    const auto value = text ? parse(*text) : std::nullopt;
    if (text && !value) refuse(bad_request(sentence, {{"field", name}, {"given", rules::quote(*text)}}));
    return value;
  }
  std::optional<int> number(const std::string& name, int least, int most);
  std::optional<bool> flag(const std::string& name);
  /// `limit`, cut to `most`.
  std::optional<int> limit(int most);
  /// The `next` of an earlier page.
  std::optional<std::int64_t> cursor();
  std::optional<rules::Variant> variant();
  /// `variant`, `fen` and `moves`.
  Line line();

  void refuse(Refusal fault);
  std::optional<Refusal> refusal() const { return fault_ || !body_ ? fault_ : body_->refusal(); }

  /// It lasts until the answer.
  const HttpRequest& request;
  const Caller caller;

 private:
  int json_depth_;
  std::optional<protocol::Fields> body_;
  std::optional<Refusal> fault_;
};

}  // namespace crownhead::server
