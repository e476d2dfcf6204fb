#include "rules/pdn/tags.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <fmt/core.h>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/tokens.hpp"

namespace crownhead::rules::pdn {
namespace {

using std::chrono::year_month_day;
constexpr auto npos = std::string_view::npos;

/// Drops the number that `text` starts with. None if there is none, or if it is too large.
std::optional<int> take_number(std::string_view& text) {
  const std::size_t digits = run_length(text, is_digit);
  int number = 0;
  if (digits == 0 || digits > 8) return std::nullopt;
  std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(digits);
  return number;
}

/// A year, a month or a day, as it was written.
struct DatePart {
  int value = 0;
  std::size_t digits = 0;
};

/// Drops a number or the English name of a month from `text`, with the signs ahead of it.
std::optional<DatePart> take_date_part(std::string_view& text) {
  static constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                           "may",       "june",     "july",     "august",
                                                           "september", "october",  "november", "december"};
  text.remove_prefix(run_length(text, [](char c) { return std::string_view{" .,-/"}.find(c) != npos; }));
  const std::size_t digits = run_length(text, is_digit);
  if (const auto number = take_number(text)) {
    for (const std::string_view ordinal : {"st", "nd", "rd", "th"}) {
      if (text.starts_with(ordinal)) text.remove_prefix(2);
    }
    return DatePart{*number, digits};
  }
  const std::string_view word = text.substr(0, run_length(text, is_letter));
  text.remove_prefix(word.size());
  for (std::size_t i = 0; word.size() >= 3 && i < months.size(); ++i) {
    if (same_letters(word, months[i].substr(0, word.size()))) return DatePart{static_cast<int>(i) + 1, 0};
  }
  return std::nullopt;
}

std::optional<year_month_day> take_date(std::string_view& text, bool day_first = false) {
  const auto date = [](int year, int month, int day) -> std::optional<year_month_day> {
    if (year < 1000 || month > 12 || day > 31) return std::nullopt;
    const year_month_day found = std::chrono::year{year} / month / day;
    return found.ok() ? std::optional{found} : std::nullopt;
  };
  const auto a = take_date_part(text);
  if (a && a->digits == 8) return date(a->value / 10000, a->value / 100 % 100, a->value % 100);
  const auto b = take_date_part(text);
  const auto c = take_date_part(text);
  if (!a || !b || !c) return std::nullopt;
  if (a->digits == 4) return date(a->value, b->value, c->value);
  if (c->digits != 4) return std::nullopt;
  if ((day_first && a->digits != 0) || b->digits == 0 || a->value > 12 || a->value == b->value)
    return date(c->value, b->value, a->value);
  if (a->digits == 0 || b->value > 12) return date(c->value, a->value, b->value);
  return std::nullopt;
}

void respell_date(std::string& value, bool day_first) {
  std::string_view rest = value;
  if (const auto date = take_date(rest, day_first); date && rest.find_first_not_of(" .") == npos)
    value = write_date(*date);
}

/// Drops `1:05:23`, `5:23` or `0:00:07.4` from `text`.
std::optional<Millis> take_time(std::string_view& text) {
  long long seconds = 0;
  for (int part = 0; part < 3; ++part) {
    const auto number = take_number(text);
    if (!number) return std::nullopt;
    seconds = seconds * 60 + *number;
    if (!text.starts_with(':')) break;
    text.remove_prefix(1);
  }
  Millis time = std::chrono::seconds{seconds};
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    for (int scale = 100; !text.empty() && is_digit(text[0]); scale /= 10, text.remove_prefix(1)) {
      time += Millis{(text[0] - '0') * scale};
    }
  }
  return time;
}

}  // namespace

std::optional<std::string_view> find_tag(const std::vector<Tag>& tags, std::string_view name) {
  for (const Tag& tag : tags) {
    if (tag.name == name) return tag.value;
  }
  return std::nullopt;
}

void standardise(Tag& tag) {
  static constexpr auto known = std::to_array<std::string_view>(
      {"Event",     "Site",     "Date",     "Round",       "White",       "Black",        "Result",
       "GameType",  "FEN",      "SetUp",    "Variant",     "TimeControl", "PlyCount",     "Termination",
       "Annotator", "WhiteElo", "BlackElo", "WhiteRating", "BlackRating", "ResultFormat", "Opening",
       "Time",      "UTCDate",  "UTCTime",  "EventDate"});
  const auto* usual =
      std::find_if(known.begin(), known.end(), [&](auto name) { return same_letters(name, tag.name); });
  if (usual != known.end()) {
    tag.name = *usual;
  } else {
    tag.name[0] = static_cast<char>(tag.name[0] & ~0x20);
    std::replace(tag.name.begin(), tag.name.end(), '-', '_');
  }
  if (tag.name == "Date") respell_date(tag.value, false);
}

void translate_italian(std::vector<Tag>& tags) {
  // Where two have one meaning, the first that the game has is taken.
  static constexpr auto names =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"Bianco", "White"},
                                                                    {"Nero", "Black"},
                                                                    {"Risultato", "Result"},
                                                                    {"Evento", "Event"},
                                                                    {"Torneo", "Event"},
                                                                    {"Dati", "Event"},
                                                                    {"Luogo", "Site"},
                                                                    {"Sede", "Site"},
                                                                    {"Data", "Date"},
                                                                    {"Anno", "Date"},
                                                                    {"Turno", "Round"},
                                                                    {"Apertura", "Opening"}});
  // `Data` alone may as well be English.
  const auto shows_italian = [](const Tag& tag) {
    return same_letters(tag.name, "Bianco") || same_letters(tag.name, "Nero") ||
           same_letters(tag.name, "Risultato");
  };
  if (std::ranges::none_of(tags, shows_italian)) return;
  for (const auto& name : names) {
    const auto tag =
        std::ranges::find_if(tags, [&](const Tag& each) { return same_letters(each.name, name.first); });
    if (tag == tags.end() || find_tag(tags, name.second)) continue;
    tag->name = name.second;
    if (tag->name == "Date") respell_date(tag->value, true);
  }
}

std::optional<Result> read_result(Variant variant, std::string_view score) {
  std::string plain{score};
  std::erase(plain, ' ');
  // A "plus draw" is a draw with a tie-break point.
  if (plain == "1+-1-" || plain == "1--1+" || plain == "1/2" || plain == "½" || same_letters(plain, "draw")) {
    return Result::draw;
  }
  for (const std::string_view dash : {"-", ":", "–", "—", "\u2212"}) {
    const std::size_t at = plain.find(dash);
    if (at == npos) continue;
    const std::string_view first = std::string_view{plain}.substr(0, at);
    const std::string_view second = std::string_view{plain}.substr(at + dash.size());
    const auto is_points = [](std::string_view points) {
      return points == "½" ||
             (!points.empty() && points != "0" && points.find_first_not_of("0123456789/.,") == npos);
    };
    const Side first_mover = rules_of(variant).first_mover;
    if (is_points(first) && second == first) return Result::draw;
    if (is_points(first) && second == "0") return win_for(first_mover);
    if (is_points(second) && first == "0") return win_for(other(first_mover));
  }
  return std::nullopt;
}

std::string_view write_result(Variant variant, std::optional<Result> result) {
  if (!result || result == Result::aborted) return "*";
  const bool two_points = rules_of(variant).board.height >= 10;
  if (result == Result::draw) return two_points ? "1-1" : "1/2-1/2";
  if (result == win_for(rules_of(variant).first_mover)) return two_points ? "2-0" : "1-0";
  return two_points ? "0-2" : "0-1";
}

std::optional<year_month_day> read_date(std::string_view text) { return take_date(text); }

std::string write_date(year_month_day date, char separator) {
  return fmt::format("{1:04}{0}{2:02}{0}{3:02}", separator, static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string write_time_control(const TimeControl& control, Side side) {
  const auto seconds = [](Millis time) { return std::chrono::round<std::chrono::seconds>(time).count(); };
  if (control.days > 0) return fmt::format("1/{}", seconds(control.initial(side)));
  // As in PGN, `50/7200+0:3600+0` is two hours for 50 moves, and an hour for the rest.
  std::string text;
  Millis time = control.initial(side);
  int moves = 0;
  int every = 0;
  for (const Period& period : control.later_periods()) {
    text += fmt::format("{}/{}+{}:", period.after - moves, seconds(time),
                        seconds(control.increment(side, period.after)));
    time = period.time;
    moves = period.after;
    every = period.every;
  }
  if (every > 0) text += fmt::format("{}/", every);
  return text + fmt::format("{}+{}", seconds(time), seconds(control.increment(side, moves + 1)));
}

std::string clock_comment(Millis left) {
  const long long seconds = std::max<long long>(left.count(), 0) / 1000;
  return fmt::format("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void read_clocks(std::string_view comment, Side mover, BySide<std::optional<Millis>>& clocks) {
  for (std::size_t at = comment.find("[%cl"); at != npos; at = comment.find("[%cl")) {
    comment.remove_prefix(at + 2);
    const std::string_view name = comment.substr(0, run_length(comment, is_letter));
    if (name != "clk" && name != "clock") continue;
    for (comment = after_spaces(comment.substr(name.size())); !comment.empty();
         comment = after_spaces(comment)) {
      const char letter = lower(comment[0]);
      if (letter == 'w' || letter == 'b') comment.remove_prefix(1);
      const auto time = take_time(comment);
      if (!time) break;
      clocks[letter == 'w' ? Side::white : letter == 'b' ? Side::black : mover] = time;
    }
  }
}

std::string without_commands(std::string_view comment) {
  std::string text;
  for (std::size_t at = comment.find("[%"); at != npos; at = comment.find("[%")) {
    const std::size_t end = comment.find(']', at);
    if (end == npos) break;
    text += comment.substr(0, at);
    comment.remove_prefix(end + 1);
    if (text.ends_with(' ')) comment = after_spaces(comment);
  }
  return std::string{trimmed(text += comment)};
}

}  // namespace crownhead::rules::pdn
