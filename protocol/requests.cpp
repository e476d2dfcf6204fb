#include "protocol/requests.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "protocol/fields.hpp"
#include "protocol/plain_move.hpp"
#include "rules/quote.hpp"

namespace crownhead::protocol {
namespace {

using rules::Side;

constexpr int default_level = 5;
constexpr int largest_int = std::numeric_limits<int>::max();

rules::Allowance read_allowance(Fields& clock, const RequestLimits& limits) {
  const auto millis = [](std::optional<double> seconds) {
    return rules::Millis{std::llround(seconds.value_or(0) * 1000)};
  };
  return {millis(clock.need("initial").number("initial", 1, limits.clock_initial_seconds)),
          millis(clock.number("increment", 0, limits.clock_increment_seconds))};
}

std::optional<rules::TimeControl> read_clock(Fields& in, const RequestLimits& limits) {
  auto clock = in.object("clock");
  if (!clock) return std::nullopt;
  const bool odds = clock->has("white") || clock->has("black");
  const bool even = clock->has("initial") || clock->has("increment");
  if ((odds && even) || (clock->has("days") && (odds || even))) {
    in.refuse("A clock has either initial and increment, or white and black, or days.");
  }

  rules::TimeControl control;
  if (const auto days = clock->integer("days", 1, limits.clock_days)) {
    control.days = static_cast<int>(*days);
    return control;
  }
  for (const Side side : rules::both_sides) {
    auto own = odds ? clock->need(name_of(side)).object(name_of(side)) : clock;
    if (own) control.allowance[side] = read_allowance(*own, limits);
  }
  return control;
}

Terms read_terms(Fields& in, const RequestLimits& limits) {
  Terms terms;
  const std::string id = in.needed_text("variant");
  const auto variant = rules::find_variant(id);
  if (!variant) in.refuse(rules::unknown_variant_message(id));
  terms.variant = variant.value_or(terms.variant);
  terms.clock = read_clock(in, limits);
  terms.rated = in.flag("rated").value_or(false);
  terms.random_opening = in.choice("opening", {"standard", "random"}) == 1U;
  if (terms.random_opening && terms.variant != rules::Variant::english) {
    in.refuse("Only English is played with a random three-move opening.");
  }
  return terms;
}

std::optional<Side> read_color(Fields& in) {
  const std::size_t color = in.choice("color", {"white", "black", "random"}).value_or(2);
  return color == 2 ? std::nullopt : std::optional{static_cast<Side>(color)};
}

Create read_game(Fields& in, const RequestLimits& limits) {
  Create create{.terms = read_terms(in, limits),
                .color = read_color(in),
                .fen = in.text("fen").value_or(""),
                .moves = in.texts("moves"),
                .opponent = static_cast<Create::Opponent>(
                    in.choice("opponent", {"person", "bot", "local"}).value_or(0)),
                .level = static_cast<int>(in.integer("level", 1, 10).value_or(default_level)),
                .invite_only = in.flag("invite_only").value_or(false),
                .is_private = in.flag("private")};
  if (in.has("fen") && create.fen.empty())
    in.refuse("The FEN is empty. Leave it out to play from the start.");
  if (create.terms.random_opening && (!create.fen.empty() || !create.moves.empty())) {
    in.refuse("A random opening cannot be combined with a FEN or with moves.");
  }
  if (!create.moves.empty() && create.opponent == Create::Opponent::person) {
    in.refuse("Only a bot game or a local game can begin with moves already played.");
  }
  return create;
}

Request read_create(Fields& in, const RequestLimits& limits) { return read_game(in, limits); }

Request read_amend(Fields& in, const RequestLimits& limits) {
  Amend amend{in.needed_text("game"), read_game(in, limits)};
  if (amend.wanted.opponent != Create::Opponent::person) in.refuse("An invitation stays one for a person.");
  return amend;
}

Act act(Fields& in, Action action) {
  return {in.needed_text("game"), in.integer("seq", 0, largest_int), std::move(action)};
}

template <class Plain>
Request read_plain_action(Fields& in, const RequestLimits& /*limits*/) {
  return act(in, Plain{});
}

template <OfferKind Kind>
Request read_offer(Fields& in, const RequestLimits& /*limits*/) {
  const auto action = in.need("action").choice("action", {"offer", "accept", "decline", "cancel"});
  return act(in, Offer{Kind, static_cast<Offer::Action>(action.value_or(0))});
}

struct Reader {
  std::string_view type;
  Request (*read)(Fields&, const RequestLimits&);
};

constexpr auto readers = std::to_array<Reader>({
    {"move",
     [](Fields& in, const RequestLimits&) -> Request {
       const auto ply = in.need("ply").integer("ply", 0, largest_int);
       return act(in, Play{static_cast<int>(ply.value_or(0)), in.needed_text("move")});
     }},
    {"hello",
     [](Fields& in, const RequestLimits& limits) -> Request {
       return Hello{in.text("token"), in.line("name", limits.name_characters)};
     }},
    {"create", read_create},
    {"amend", read_amend},
    {"join", [](Fields& in, const RequestLimits&) -> Request { return act(in, Join{in.text("invite")}); }},
    {"watch", [](Fields& in, const RequestLimits&) -> Request { return Watch{in.needed_text("game")}; }},
    {"leave", [](Fields& in, const RequestLimits&) -> Request { return Leave{in.needed_text("game")}; }},
    {"resign", read_plain_action<Resign>},
    {"abort", read_plain_action<Abort>},
    {"claim", read_plain_action<Claim>},
    {"abandon", read_plain_action<Abandon>},
    {"level",
     [](Fields& in, const RequestLimits&) -> Request {
       return act(in, SetLevel{static_cast<int>(in.need("level").integer("level", 1, 10).value_or(0))});
     }},
    {"draw", read_offer<OfferKind::draw>},
    {"takeback", read_offer<OfferKind::takeback>},
    {"rematch", read_offer<OfferKind::rematch>},
    {"chat",
     [](Fields& in, const RequestLimits& limits) -> Request {
       Chat chat{in.needed_text("game"), in.need("text").line("text", limits.chat_characters).value_or("")};
       if (chat.text.empty()) in.refuse("The chat message is empty.");
       return chat;
     }},
    {"lobby",
     [](Fields& in, const RequestLimits&) -> Request { return FollowLobby{in.flag("on").value_or(true)}; }},
    {"notices",
     [](Fields& in, const RequestLimits&) -> Request { return FollowNotices{in.flag("on").value_or(true)}; }},
    {"seek", [](Fields& in, const RequestLimits& limits) -> Request { return Seek{read_terms(in, limits)}; }},
    {"cancel_seek", [](Fields& in, const RequestLimits&) -> Request { return CancelSeek{in.text("seek")}; }},
    {"accept_seek",
     [](Fields& in, const RequestLimits&) -> Request { return AcceptSeek{in.needed_text("seek")}; }},
    {"challenge",
     [](Fields& in, const RequestLimits& limits) -> Request {
       return Challenge{in.needed_text("player"), read_terms(in, limits), read_color(in)};
     }},
    {"answer_challenge",
     [](Fields& in, const RequestLimits&) -> Request {
       const auto action = in.need("action").choice("action", {"accept", "decline", "cancel"});
       return AnswerChallenge{in.needed_text("challenge"),
                              static_cast<AnswerChallenge::Action>(action.value_or(0))};
     }},
});

}  // namespace

std::string_view name_of(OfferKind kind) {
  constexpr std::array names{"draw", "takeback", "rematch"};
  return names.at(static_cast<std::size_t>(kind));
}

Envelope parse_request(std::string_view text, const RequestLimits& limits) {
  auto move = read_plain_move(text);
  return move ? std::move(*move) : parse_any_request(text, limits);
}

Envelope parse_any_request(std::string_view text, const RequestLimits& limits) {
  Fields in = Fields::parse(text, limits.json_depth);
  std::string id = in.scalar("id");
  const std::string type = in.needed_text("type");
  for (const Reader& reader : readers) {
    if (reader.type != type) continue;
    Request request = reader.read(in, limits);
    if (!in.refusal()) return {std::move(id), std::move(request)};
  }
  in.refuse("There is no request of type " + rules::quote(type) + ".");
  return {std::move(id), *in.refusal()};
}

}  // namespace crownhead::protocol
