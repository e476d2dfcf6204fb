#include "rules/pdn/period.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <vector>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::rules::pdn {
namespace {

using Days = std::chrono::year_month_day;

/// A year, a month or a day, as it was written. One that is not known (`??`, `00`) has the value 0.
struct Figure {
  int value = 0;
  /// 0 for the name of a month.
  std::size_t digits = 0;
  /// Whether a dash stands ahead of it.
  bool after_dash = false;

  bool is_year() const { return digits == 4 && value >= 1000; }
};
using Figures = std::span<const Figure>;

std::optional<int> month_named(std::string_view word) {
  static constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                           "may",       "june",     "july",     "august",
                                                           "september", "october",  "november", "december"};
  for (std::size_t i = 0; word.size() >= 3 && i < months.size(); ++i) {
    if (same_letters(word, months[i].substr(0, word.size()))) return static_cast<int>(i) + 1;
  }
  return std::nullopt;
}

/// The numbers and English months of a text. Other words are skipped, and a time of day ends it.
std::vector<Figure> figures_in(std::string_view text) {
  constexpr std::size_t most = 7;
  std::vector<Figure> figures;
  bool dash = false;
  const auto add = [&](int value, std::size_t digits) {
    figures.push_back({value, digits, dash});
    dash = false;
  };
  while (!text.empty() && figures.size() < most) {
    const std::size_t digits = run_length(text, [](char c) { return is_digit(c) || c == '?'; });
    const std::size_t letters = run_length(text, is_letter);
    if (text.substr(digits).starts_with(':')) break;
    if (digits > 0) {
      int value = 0;
      const std::string_view number = text.substr(0, digits);
      std::from_chars(number.data(), number.data() + number.size(), value);
      // `1950?` is a doubt, but `195?` and `1?` lack a digit.
      const std::size_t known = run_length(text, is_digit);
      add(known == digits || known == 4 ? value : 0, known == 4 ? known : digits);
    } else if (const auto month = month_named(text.substr(0, letters))) {
      add(*month, 0);
    }
    dash = dash || text.starts_with('-') || text.starts_with("–") || text.starts_with("—");
    text.remove_prefix(std::max<std::size_t>({digits, letters, 1}));
  }
  return figures;
}

/// A month or a day of 0 is not known.
std::optional<Period> period_of(int year_number, int month, int day) {
  if (year_number < 1000 || year_number > 9999 || month > 12 || day > 31) return std::nullopt;
  const std::chrono::year year{year_number};
  if (month == 0) return Period{Period::Kind::year, year / 1 / 1, year / 12 / 31};
  if (day == 0) return Period{Period::Kind::month, year / month / 1, year / month / std::chrono::last};
  const Days date = year / month / day;
  return date.ok() ? std::optional{Period{Period::Kind::day, date, date}} : std::nullopt;
}

std::optional<Period> day_first(Figure a, Figure b, Figure year) {
  return period_of(year.value, b.value, a.value);
}

std::optional<Period> single_period(Figures figures) {
  if (figures.empty() || figures.size() > 3) return std::nullopt;
  const auto value = [&](std::size_t i) { return i < figures.size() ? figures[i].value : 0; };
  if (figures.size() == 1 && figures[0].digits == 8)
    return period_of(value(0) / 10000, value(0) / 100 % 100, value(0) % 100);
  if (figures[0].is_year()) return period_of(value(0), value(1), value(2));
  if (!figures.back().is_year()) return std::nullopt;
  if (figures.size() == 2) return period_of(value(1), value(0), 0);

  const auto usual = day_first(figures[0], figures[1], figures[2]);
  const auto american = day_first(figures[1], figures[0], figures[2]);
  if (figures[1].digits == 0 || value(0) == 0 || value(0) == value(1)) return usual;
  if (figures[0].digits == 0 || value(1) == 0 || !usual) return american;
  return american ? Period{Period::Kind::either, usual->first, american->first} : usual;
}

/// The ends of a range share what only one of them gives: `3-5.7.1987`, `1987.07.03-05`, `1950/51`.
std::optional<Period> range_of(Figures start, Figures end) {
  std::vector<Figure> from{start.begin(), start.end()};
  std::vector<Figure> to{end.begin(), end.end()};
  if (from.size() == 1 && from[0].is_year() && to.size() == 1 && to[0].digits == 2) {
    to[0] = {from[0].value / 100 * 100 + to[0].value, 4};
  } else if (from[0].is_year() && !to[0].is_year() && to.size() < from.size()) {
    to.insert(to.begin(), start.begin(), start.end() - std::ssize(end));
  } else if (to.back().is_year() && !from.back().is_year() && from.size() < to.size()) {
    from.insert(from.end(), end.begin() + std::ssize(start), end.end());
  } else if (from.size() == 2 && from[0].digits == 0 && to.size() == 2 && to[1].is_year()) {
    // In `May 3-5, 1987` each end lacks something.
    from.push_back(to[1]);
    to.insert(to.begin(), from[0]);
  }
  const auto first = single_period(from);
  const auto last = single_period(to);
  if (!first || !last) return std::nullopt;
  const auto readings = [](const Period& period, Days certain) {
    return period.kind == Period::Kind::either ? std::array{period.first, period.last}
                                               : std::array{certain, certain};
  };
  const auto starts = readings(*first, first->first);
  const auto ends = readings(*last, last->last);
  // Where the order of day and month is open, the shorter range is the likelier.
  std::optional<Period> range;
  const auto length = [](Days a, Days b) { return std::chrono::sys_days{b} - std::chrono::sys_days{a}; };
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (starts[i] <= ends[i] && (!range || length(starts[i], ends[i]) < length(range->first, range->last)))
      range = Period{Period::Kind::range, starts[i], ends[i]};
  }
  return range;
}

}  // namespace

bool Period::meets(std::chrono::year_month_day from, std::chrono::year_month_day to) const {
  if (kind != Kind::either) return first <= to && last >= from;
  return (first >= from && first <= to) || (last >= from && last <= to);
}

std::optional<Period> read_period(std::string_view text) {
  const std::vector<Figure> all = figures_in(text);
  const Figures figures{all};
  if (const auto period = single_period(figures)) return period;
  // What begins with a whole day goes on counting from that day.
  const auto day = read_date(text);
  for (std::size_t cut = 1; cut < figures.size(); ++cut) {
    if (!figures[cut].after_dash && figures.size() != 2 && figures.size() != 6) continue;
    const auto range = range_of(figures.first(cut), figures.subspan(cut));
    if (range && range->first == day.value_or(range->first)) return range;
  }
  return day ? std::optional{Period{Period::Kind::day, *day, *day}} : std::nullopt;
}

bool is_unknown_date(std::string_view text) {
  return text.find_first_not_of("?0.-/ ") == std::string_view::npos;
}

}  // namespace crownhead::rules::pdn
