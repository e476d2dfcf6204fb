#include "protocol/refusal.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "text/message_format.hpp"

namespace crownhead::protocol {

/// The text of the catalogue, which the build puts in.
extern const char* const refusal_catalogue;

namespace {

struct Meaning {
  std::string_view name;
  int http_status;
};

const Meaning& meaning_of(Code code) {
  static constexpr std::array<Meaning, 14> table{{
      {"bad_request", 400},
      {"hello_required", 401},
      {"bad_token", 401},
      {"not_found", 404},
      {"not_a_player", 403},
      {"game_full", 409},
      {"not_your_turn", 409},
      {"illegal_move", 400},
      {"ambiguous_move", 400},
      {"stale_ply", 409},
      {"game_over", 409},
      {"not_allowed", 403},
      {"rate_limited", 429},
      {"unavailable", 503},
  }};
  return table.at(static_cast<std::size_t>(code));
}

std::string sentence_of(const std::string& key, const Arguments& arguments) {
  static const auto patterns = nlohmann::json::parse(refusal_catalogue);
  return unicode::format_message(patterns.value(key, key), arguments);
}

}  // namespace

Refusal::Refusal(Code kind, Key sentence, Arguments arguments)
    : code(kind),
      key(sentence.name),
      args(std::move(arguments)),
      message(sentence_of(key, args)),
      http_status(meaning_of(kind).http_status) {}

Refusal::Refusal(Code kind, const rules::Fault& fault)
    : code(kind),
      key(fault.key),
      args(fault.args),
      message(fault.message),
      http_status(meaning_of(kind).http_status) {}

Refusal Refusal::with_status(int other) && {
  http_status = other;
  return std::move(*this);
}

std::string_view name_of(Code code) { return meaning_of(code).name; }

Refusal bad_request(Key sentence, Arguments arguments) {
  return {Code::bad_request, sentence, std::move(arguments)};
}
Refusal not_allowed(Key sentence, Arguments arguments) {
  return {Code::not_allowed, sentence, std::move(arguments)};
}
Refusal not_found(Key sentence, Arguments arguments) {
  return {Code::not_found, sentence, std::move(arguments)};
}

Refusal refuse_move(const rules::Fault& fault) {
  return {fault.kind == rules::Fault::Kind::ambiguous ? Code::ambiguous_move : Code::illegal_move, fault};
}

Refusal unavailable() { return {Code::unavailable, "server.no_database"_key}; }

}  // namespace crownhead::protocol
