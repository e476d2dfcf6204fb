#include "rules/pdn/game_type.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/quote.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

constexpr int chess_type = 0;
/// lidraughts has this number for a set-up, which is no variant.
constexpr int from_position_type = 99;

/// Names that a variant has beside its id, its name and its alias.
constexpr auto other_names = std::to_array<std::pair<std::string_view, Variant>>({
    {"american", Variant::english},
    {"american/english", Variant::english},
    {"checkers", Variant::english},
    {"dama italiana", Variant::italian},
    {"italiana", Variant::italian},
    {"american pool", Variant::pool},
    {"spancirety", Variant::spantsiretti},
    {"poddavki", Variant::giveaway},
    {"russian giveaway", Variant::giveaway},
});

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

/// These leave the rules to the GameType tag, or to the moves.
bool names_no_variant(std::string_view name) {
  return name.empty() || same_letters(name, "standard") || same_letters(name, "from position");
}

std::optional<Variant> variant_named(std::string_view name) {
  if (name.empty() || !is_letter(name[0])) return std::nullopt;
  for (const std::string_view ending : {" draughts", " checkers"}) {
    if (name.size() > ending.size() && same_letters(name.substr(name.size() - ending.size()), ending))
      name.remove_suffix(ending.size());
  }
  for (const Variant variant : all_variants) {
    const VariantRules& rules = rules_of(variant);
    if (same_letters(name, rules.id) || same_letters(name, rules.name) || same_letters(name, rules.alias))
      return variant;
  }
  for (const auto& [other_name, variant] : other_names) {
    if (same_letters(name, other_name)) return variant;
  }
  return std::nullopt;
}

std::optional<Variant> variant_numbered(int game_type) {
  if (game_type == from_position_type) return Variant::international;
  for (const Variant variant : all_variants) {
    const VariantRules& rules = rules_of(variant);
    if (rules.game_type == game_type || rules.site_game_type == game_type) return variant;
  }
  return std::nullopt;
}

/// In the standard, these two numbers are Canadian and Thai.
bool is_playstrategy_type(int game_type, Variant variant) {
  return (game_type == 27 && variant == Variant::pool) || (game_type == 31 && variant == Variant::spanish);
}

Fault unsupported_game_type(std::string_view written, int game_type) {
  std::vector<Variant> owners;
  for (const Variant variant : all_variants) {
    if (variant_numbered(game_type_of(variant)) == variant) owners.push_back(variant);
  }
  std::ranges::sort(owners, {}, game_type_of);
  std::string types;
  for (const Variant variant : owners) {
    types.append(types.empty() ? "" : ", ").append(std::to_string(game_type_of(variant)));
    types.append(" (").append(rules_of(variant).name).append(")");
  }
  return malformed("rules.pdn.unsupported_game_type",
                   {{"text", excerpt(written)},
                    {"game_type", game_type == chess_type ? "chess" : "other"},
                    {"types", types}});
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
  const auto variant = variant_numbered(number_at(number));
  const bool mirrored = inverted.empty() ? variant && rules_of(*variant).mirrored : inverted == "1";
  return {number_at(number), white ? Side::white : Side::black, number_at(width), number_at(height),
          Naming{lower(notation[0]) != 'n', static_cast<Corner>(notation[1] - '0'), mirrored}};
}

std::optional<Variant> named_variant(const std::vector<Tag>& tags) {
  return variant_named(value_of(tags, "Variant"));
}

bool has_playstrategy_type(const std::vector<Tag>& tags) {
  const auto named = named_variant(tags);
  return named && is_playstrategy_type(read_game_type(tags).number, *named);
}

Checked<std::optional<Variant>> stated_variant(const std::vector<Tag>& tags) {
  const std::string_view name = value_of(tags, "Variant");
  const auto named = variant_named(name);
  if (!named && !names_no_variant(name)) return unsupported_variant(name);
  const std::string_view written = value_of(tags, "GameType");
  if (written.empty()) return named;
  if (const auto variant = variant_named(written)) return variant;

  const GameType type = read_game_type(tags);
  const bool fits_name = named && (game_type_of(*named) == type.number || type.number == from_position_type ||
                                   is_playstrategy_type(type.number, *named));
  const auto variant = fits_name ? named : variant_numbered(type.number);
  if (!variant) return unsupported_game_type(written, type.number);
  if (!type.naming) return variant;

  const VariantRules& rules = rules_of(*variant);
  if (type.width != rules.board.size || type.height != rules.board.height) {
    return malformed("rules.pdn.unsupported_board", {{"text", excerpt(written)},
                                                     {"variant", std::string{rules.name}},
                                                     {"size", rules.board.size},
                                                     {"height", rules.board.height}});
  }
  // The standard gives this one number to several games, and tells them apart by the attributes.
  if (type.number == game_type_of(Variant::pool) &&
      (type.first_mover != rules.first_mover || type.naming != usual_naming(Variant::pool, false))) {
    return malformed("rules.pdn.unsupported_pool", {{"text", excerpt(written)}});
  }
  return variant;
}

int game_type_of(Variant variant) { return rules_of(variant).game_type; }

bool is_set_up_of_its_type(Variant variant) {
  const VariantRules& rules = rules_of(variant);
  const VariantRules& plain = rules_of(variant_numbered(rules.game_type).value_or(variant));
  return rules.has_moves_of(plain) &&
         (rules.formation != plain.formation || rules.rows_of_men != plain.rows_of_men);
}

/// The standard's table also has a colon for GameType 25, but stored Russian games are known by a digest of
/// their text, which has the `x` of the standard's grammar.
char capture_sign(Variant variant) {
  return variant == Variant::thai ? '-' : variant == Variant::spantsiretti ? ':' : 'x';
}

}  // namespace crownhead::rules::pdn
