#include "protocol/requests.hpp"

#include <array>
#include <limits>

namespace crownhead::protocol {
namespace {

using rules::Side;

constexpr int default_level = 5;
constexpr int largest_int = std::numeric_limits<int>::max();

template <class Plain>
Action read_plain(Fields& /*in*/) {
  return Plain{};
}

template <OfferKind Kind>
Action read_offer(Fields& in) {
  const auto action = in.need("action").choice("action", {"offer", "accept", "decline", "cancel"});
  return Offer{Kind, static_cast<Offer::Action>(action.value_or(0))};
}

constexpr auto readers = std::to_array<ActReader>({
    {"move",
     [](Fields& in) -> Action {
       return Play{static_cast<int>(in.need("ply").integer("ply", 0, largest_int).value_or(0)),
                   in.needed_text("move")};
     }},
    {"join", [](Fields& in) -> Action { return Join{in.text("invite")}; }},
    {"resign", read_plain<Resign>},
    {"abort", read_plain<Abort>},
    {"claim", read_plain<Claim>},
    {"abandon", read_plain<Abandon>},
    {"level",
     [](Fields& in) -> Action {
       return SetLevel{static_cast<int>(in.need("level").integer("level", 1, 10).value_or(0))};
     }},
    {"draw", read_offer<OfferKind::draw>},
    {"takeback", read_offer<OfferKind::takeback>},
    {"rematch", read_offer<OfferKind::rematch>},
});

}  // namespace

std::string_view name_of(OfferKind kind) {
  constexpr std::array names{"draw", "takeback", "rematch"};
  return names.at(static_cast<std::size_t>(kind));
}

Envelope read_envelope(std::string_view text, const RequestLimits& limits) {
  Fields in = Fields::parse(text, limits.json_depth);
  return {in.scalar("id"), in.needed_text("type"), in};
}

Hello read_hello(Fields& in, const RequestLimits& limits) {
  return {in.text("token"), in.line("name", limits.name_characters)};
}

std::optional<Side> read_color(Fields& in) {
  const std::size_t color = in.choice("color", {"white", "black", "random"}).value_or(2);
  return color == 2 ? std::nullopt : std::optional{static_cast<Side>(color)};
}

Create read_create(Fields& in, const RequestLimits& limits) {
  Create create{.terms = read_terms(in, limits),
                .color = read_color(in),
                .fen = in.text("fen").value_or(""),
                .moves = in.texts("moves"),
                .opponent = static_cast<Create::Opponent>(
                    in.choice("opponent", {"person", "bot", "local"}).value_or(0)),
                .level = static_cast<int>(in.integer("level", 1, 10).value_or(default_level)),
                .invite_only = in.flag("invite_only").value_or(false),
                .is_private = in.flag("private")};
  if (in.has("fen") && create.fen.empty()) in.refuse("terms.empty_fen"_key);
  if (create.terms.random_opening && (!create.fen.empty() || !create.moves.empty())) {
    in.refuse("terms.opening_with_setup"_key);
  }
  if (!create.moves.empty() && create.opponent == Create::Opponent::person) {
    in.refuse("terms.moves_with_person"_key);
  }
  return create;
}

Chat read_chat(Fields& in, const RequestLimits& limits) {
  Chat chat{in.needed_text("game"), in.need("text").line("text", limits.chat_characters).value_or("")};
  if (chat.text.empty()) in.refuse("chat.empty"_key);
  return chat;
}

Act ActReader::read(Fields& in) const {
  Action action = read_action(in);
  return {in.needed_text("game"), in.integer("seq", 0, largest_int), std::move(action)};
}

std::span<const ActReader> act_readers() { return readers; }

}  // namespace crownhead::protocol
