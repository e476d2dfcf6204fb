#include "rules/pdn/game_type.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/quote.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

/// lidraughts has these numbers for set-ups, which are no variants of ours.
constexpr int frysk_type = 97;
constexpr int from_position_type = 99;

/// Empty if the tag is missing or says that the value is unknown.
std::string_view value_of(const std::vector<Tag>& tags, std::string_view name) {
  const std::string_view value = trimmed(find_tag(tags, name).value_or(""));
  return value == "?" || value == "-" ? "" : value;
}

int number_at(std::string_view text) {
  int number = -1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

bool is_frysk(std::string_view name) { return same_letters(name, "frysk!") || same_letters(name, "frysk"); }

/// These leave the rules to the GameType tag, or to the moves.
bool names_no_variant(std::string_view name) {
  return name.empty() || same_letters(name, "standard") || same_letters(name, "from position");
}

std::optional<Variant> variant_named(std::string_view name) {
  for (const std::string_view ending : {" draughts", " checkers"}) {
    if (name.size() > ending.size() && same_letters(name.substr(name.size() - ending.size()), ending))
      name.remove_suffix(ending.size());
  }
  if (is_frysk(name)) return Variant::frisian;
  for (const std::string_view english : {"american", "american/english", "checkers"}) {
    if (same_letters(name, english)) return Variant::english;
  }
  for (const Variant variant : all_variants) {
    if (same_letters(name, rules_of(variant).id)) return variant;
  }
  return std::nullopt;
}

std::optional<Variant> variant_numbered(int game_type) {
  if (game_type == frysk_type) return Variant::frisian;
  if (game_type == from_position_type) return Variant::international;
  for (const Variant variant : all_variants) {
    const VariantRules& rules = rules_of(variant);
    if (rules.game_type == game_type || rules.site_game_type == game_type) return variant;
  }
  return std::nullopt;
}

std::string_view name_of_unsupported(int game_type) {
  static constexpr std::array<std::pair<int, std::string_view>, 8> names{{{0, "chess"},
                                                                          {22, "italian"},
                                                                          {23, "pool"},
                                                                          {24, "spanish"},
                                                                          {28, "portuguese"},
                                                                          {29, "czech"},
                                                                          {31, "thai"},
                                                                          {41, "spantsiretti"}}};
  for (const auto& [number, name] : names) {
    if (number == game_type) return name;
  }
  return "other";
}

Fault unsupported_variant(std::string_view name) {
  std::string variants;
  for (const Variant variant : all_variants)
    variants.append(variants.empty() ? "" : ", ").append(rules_of(variant).name);
  return malformed("rules.pdn.unsupported_variant", {{"text", excerpt(name)}, {"variants", variants}});
}

}  // namespace

GameType read_game_type(const std::vector<Tag>& tags) {
  std::string_view rest = value_of(tags, "GameType");
  std::array<std::string_view, 6> parts;
  for (std::string_view& part : parts) {
    const std::size_t end = std::min(rest.find(','), rest.size());
    part = trimmed(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  const auto& [number, colour, width, height, notation, inverted] = parts;
  const bool white = same_letters(colour, "W");
  const bool whole = (white || same_letters(colour, "B")) && notation.size() == 2 &&
                     std::string_view{"ans"}.find(lower(notation[0])) != std::string_view::npos &&
                     notation[1] >= '0' && notation[1] <= '3';
  if (!whole) return {.number = number_at(number)};
  return {number_at(number), white ? Side::white : Side::black, number_at(width), number_at(height),
          Naming{lower(notation[0]) != 'n', static_cast<Corner>(notation[1] - '0'), inverted == "1"}};
}

std::optional<std::string_view> stated_setup(const std::vector<Tag>& tags) {
  if (const auto fen = find_tag(tags, "FEN")) return fen;
  const int number = read_game_type(tags).number;
  const bool may_be_frisian = number == -1 || number == game_type_of(Variant::frisian);
  if (number == frysk_type || (may_be_frisian && is_frysk(value_of(tags, "Variant")))) return "W:W46-50:B1-5";
  return std::nullopt;
}

Checked<std::optional<Variant>> stated_variant(const std::vector<Tag>& tags) {
  const std::string_view name = value_of(tags, "Variant");
  const auto named = variant_named(name);
  if (!named && !names_no_variant(name)) return unsupported_variant(name);
  const std::string_view written = value_of(tags, "GameType");
  if (written.empty()) return named;
  if (const auto variant = variant_named(written)) return variant;

  const GameType type = read_game_type(tags);
  const bool fits_name = named && (game_type_of(*named) == type.number || type.number == from_position_type);
  const auto variant = fits_name ? named : variant_numbered(type.number);
  if (!variant) {
    return malformed(
        "rules.pdn.unsupported_game_type",
        {{"text", excerpt(written)}, {"game_type", std::string{name_of_unsupported(type.number)}}});
  }
  const VariantRules& rules = rules_of(*variant);
  if (type.naming && (type.width != rules.board.size || type.height != rules.board.size)) {
    return malformed(
        "rules.pdn.unsupported_board",
        {{"text", excerpt(written)}, {"variant", std::string{rules.name}}, {"size", rules.board.size}});
  }
  return variant;
}

int game_type_of(Variant variant) { return rules_of(variant).game_type; }

}  // namespace crownhead::rules::pdn
