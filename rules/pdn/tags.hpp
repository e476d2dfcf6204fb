// What the standard tags mean: the variant, the result, the date and the clocks.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/checked.hpp"
#include "rules/pdn/record.hpp"
#include "rules/time_control.hpp"

namespace crownhead::rules::pdn {

/// The value of the first tag with exactly this name.
std::optional<std::string_view> find_tag(const std::vector<Tag>& tags, std::string_view name);

/// Gives a known tag its usual case, any other a capital, and a date that is clear the form 2024.01.31.
void standardise(Tag& tag);
/// Gives `Bianco`, `Nero`, `Risultato` and the tags beside them their standard names, where those are free.
void translate_italian(std::vector<Tag>& tags);

/// The variant that the GameType and Variant tags name, if they do. One that is not supported is a fault.
Checked<std::optional<Variant>> stated_variant(const std::vector<Tag>& tags);
int game_type_of(Variant variant);

/// Reads a score, whose first number belongs to the side that moves first in the variant. None for `*`, for a
/// double forfeit and for a score that names no winner beyond doubt, such as 4-6.
std::optional<Result> read_result(Variant variant, std::string_view score);
std::string_view write_result(Variant variant, std::optional<Result> result);

/// The day that a date names, or the first of a range. None if it is partial, or could be two days
/// (03.04.2024).
std::optional<std::chrono::year_month_day> read_date(std::string_view text);
/// 2024.01.31, with `separator` for the dots.
std::string write_date(std::chrono::year_month_day date, char separator = '.');

/// `4800+60`, or `1/259200` for three days a move.
std::string write_time_control(const TimeControl& control, Side side);

/// The comment that gives the mover's time: `[%clk 0:04:58]`.
std::string clock_comment(Millis left);
/// Updates `clocks` from the `[%clk]` and `[%clock]` commands of a comment on a move by `mover`.
void read_clocks(std::string_view comment, Side mover, BySide<std::optional<Millis>>& clocks);
/// A comment without its embedded commands.
std::string without_commands(std::string_view comment);

}  // namespace crownhead::rules::pdn
