// The input is one WebSocket message. nlohmann/json gives a second opinion on it.
#include <nlohmann/json.hpp>

#include "protocol/json_writer.hpp"
#include "protocol/plain_move.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/protocol/any_request.hpp"

namespace crownhead::fuzz {
namespace {

using namespace protocol;
using nlohmann::json;

constexpr RequestLimits limits;

void require_line(std::string_view text, int most_characters) {
  const auto characters = std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
  require(is_clean(text) && characters <= most_characters, "text for others is one short, clean line", text);
}

void require_terms(const Terms& terms, const json& sent) {
  require(sent.at("variant") == rules_of(terms.variant).id, "the variant is the one that was named");
  if (!terms.clock) return;
  require(terms.clock->days >= 0 && terms.clock->days <= limits.clock_days, "days are within their limit");
  if (terms.clock->days > 0) return;
  using std::chrono::seconds;
  for (const rules::Allowance& time : terms.clock->allowance.values) {
    require(time.initial >= seconds{1} && time.initial <= seconds{limits.clock_initial_seconds} &&
                time.increment >= seconds{0} && time.increment <= seconds{limits.clock_increment_seconds},
            "a clock is within its limits");
  }
}

template <class Kind>
void require_sound(const Kind& request, const json& sent) {
  if constexpr (requires { request.terms; }) require_terms(request.terms, sent);
  if constexpr (requires { json(request.game); })
    require(sent.at("game") == request.game, "the game is the one that was named");
  if constexpr (std::same_as<Kind, Hello>) require_line(request.name.value_or(""), limits.name_characters);
  if constexpr (std::same_as<Kind, Chat>) require_line(request.text, limits.chat_characters);
  if constexpr (std::same_as<Kind, Create>)
    require(request.level >= 1 && request.level <= 10, "a level exists");
  if constexpr (std::same_as<Kind, Act>) {
    if (const auto* play = std::get_if<Play>(&request.action)) {
      require(play->ply >= 0 && sent.at("ply") == play->ply && sent.at("move") == play->move,
              "a move is as it was sent");
    }
  }
}

bool is_deeper_than(const json& value, int depth) {
  if (!value.is_structured()) return false;
  return depth == 0 ||
         std::ranges::any_of(value, [&](const json& part) { return is_deeper_than(part, depth - 1); });
}

void require_both_ways_agree(std::string_view input) {
  const auto quick = read_plain_move(input);
  if (!quick) return;
  const auto fields = [](const std::string& id, const Act& act) {
    return std::tuple{id, act.game, act.seq, get<Play>(act.action).ply, get<Play>(act.action).move};
  };
  const auto full = parse_request(input, limits);
  require(full.request && fields(full.id, get<Act>(*full.request)) == fields(quick->id, quick->act),
          "a plain move is the same by either reader", input);
}

}  // namespace

void check(std::string_view input) {
  require_both_ways_agree(input);
  const auto envelope = parse_request(input, limits);
  const json sent = json::parse(input, nullptr, false);
  if (!envelope.id.empty()) {
    const json id = json::parse(envelope.id, nullptr, false);
    require(id.is_string() || id.is_number(), "an id is JSON that can be sent back", envelope.id);
    require(!sent.is_object() || (sent.contains("id") && sent.at("id") == id),
            "an id comes back as it was sent", envelope.id);
  }
  if (!envelope.request) {
    const std::string& message = envelope.request.error().message;
    require_sentence(message);
    require(json::parse(JsonWriter{}.value(message).take()) == message, "a refusal reads back", message);
    return;
  }

  require(sent.is_object() && !is_deeper_than(sent, limits.json_depth),
          "a request is a JSON object of bounded depth");
  std::visit([&](const auto& request) { require_sound(request, sent); }, *envelope.request);
  const auto again = parse_request(sent.dump(1, '\t', true), limits);
  require(again.request && again.request->index() == envelope.request->index(),
          "a request means the same in any spelling");
}

}  // namespace crownhead::fuzz
