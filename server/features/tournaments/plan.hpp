// What an organiser sets: read from a request, written back, and what follows from it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/json_writer.hpp"
#include "rules/game.hpp"
#include "server/features/tournaments/names.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

inline constexpr int most_simul_boards = 100;
inline constexpr int most_teams = 500;

/// Settings that the system has no use for are left at their defaults. The host and the group are as given.
db::Plan read_plan(protocol::Fields& in, const Limits& limits);
/// As `read_plan` takes them.
void write_plan_fields(protocol::JsonWriter& out, const db::Plan& plan);

competition::Settings settings_of(const db::Plan& plan);
/// The time that is set for a round, if any.
std::optional<std::int64_t> time_of_round(const db::Plan& plan, int round);
rules::TimeControl play_off_clock_of(const db::Plan& plan);
/// The plan of the first repeat after `now`.
db::Plan repeat_of(db::Plan plan, std::int64_t now);

/// The moves of a game, as a stored list.
std::string moves_in(const rules::Game& game);

}  // namespace crownhead::server
