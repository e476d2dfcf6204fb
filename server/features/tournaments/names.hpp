// How a tournament's values are spelt on the wire and in its lists.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/tournament_records.hpp"
#include "protocol/fields.hpp"

namespace crownhead::server {

using db::EntrantId;

/// The names of an enum's values, in their order.
template <class Enum, std::size_t Count>
struct Names {
  std::string_view operator()(Enum value) const { return names.at(static_cast<std::size_t>(value)); }
  std::optional<std::string_view> operator()(std::optional<Enum> value) const {
    return value ? std::optional{(*this)(*value)} : std::nullopt;
  }
  std::optional<Enum> read(protocol::Fields& in, std::string_view field) const {
    const auto index = in.choice(field, names);
    return index ? std::optional{static_cast<Enum>(*index)} : std::nullopt;
  }

  std::array<std::string_view, Count> names;
};

template <class Enum>
constexpr auto names_for(auto... names) {
  return Names<Enum, sizeof...(names)>{{names...}};
}

inline constexpr auto system_names =
    names_for<db::System>("swiss", "round_robin", "keizer", "knockout", "arena", "simul");
inline constexpr auto venue_names = names_for<db::Venue>("online", "board");
inline constexpr auto entry_names = names_for<db::Entry>("open", "group", "code", "closed");
inline constexpr auto order_names = names_for<db::Order>("by_rounds", "at_once", "free");
inline constexpr auto repeat_names = names_for<db::Repeat>("daily", "weekly", "fortnightly", "monthly");
inline constexpr auto host_colour_names = names_for<db::HostColour>("white", "black", "alternate");
inline constexpr auto phase_names = names_for<db::Phase>("open", "running", "finished");
inline constexpr auto scoring_names = names_for<competition::Scoring>("2-1-0", "1-0.5-0", "3-1-0");
inline constexpr auto unplayed_names = names_for<competition::Unplayed>("zero", "own_points");
inline constexpr auto result_names = names_for<competition::Result>("white", "black", "draw", "none");

std::string text_of(EntrantId id);
std::optional<std::string> text_of(std::optional<EntrantId> id);
/// Anything but an id gives one that no entrant has.
EntrantId entrant_id(std::string_view text);
std::optional<EntrantId> read_entrant(protocol::Fields& in, std::string_view field);
std::vector<EntrantId> read_entrants(protocol::Fields& in, std::string_view field);

/// A stored list, and back.
std::vector<std::string> words_in(std::string_view list);
std::string list_of(const std::vector<std::string>& words);

}  // namespace crownhead::server
