#include "server/features/tournaments/pasted_list.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "rules/quote.hpp"
#include "server/api/call.hpp"
#include "server/features/clubs/csv.hpp"
#include "server/features/clubs/member_list.hpp"
#include "server/features/tournaments/enrolment.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

/// It also bounds the work of the patterns below.
constexpr std::size_t longest_listed_line = 600;
/// With the blank ones.
constexpr int most_listed_lines = 20'000;

Cells cells_of(std::string_view line, char delimiter) {
  static const std::regex spaces{"(\\s|\u00a0|\u202f)+"};
  Cells cells;
  read_csv(line, delimiter, [&](const Cells& row) {
    for (const std::string& cell : row)
      cells.push_back(std::regex_replace(std::string{unicode::trimmed(unguarded(cell))}, spaces, " "));
    return false;
  });
  return cells;
}

Refusal name_is_too_long() {
  return bad_request("tournament.long_name"_key, {{"limit", longest_entrant_name}});
}

/// The columns that a line of headings has named.
struct ListColumns {
  std::vector<std::size_t> names;
  std::optional<std::size_t> rating;
};

std::optional<ListColumns> columns_in(const Cells& cells) {
  static const std::regex name{
      "((first|last|full|given|family) ?|sur)?name|player|(voor|achter)?naam|nom|prénom", std::regex::icase};
  static const std::regex rating{"rating|elo|rtg", std::regex::icase};
  ListColumns columns;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (std::regex_match(cells[at], name)) columns.names.push_back(at);
    if (std::regex_match(cells[at], rating)) columns.rating = at;
  }
  return columns.names.empty() ? std::nullopt : std::optional{columns};
}

/// The name is the first cells of text, and the rating the first number after them that could be one.
ListColumns guess_columns(const Cells& cells) {
  static const std::regex no_text{R"([-\d ?.,)]*|n/a)", std::regex::icase};
  ListColumns columns;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (std::regex_match(cells[at], no_text)) {
      const bool is_better = !columns.rating || (cells[*columns.rating].size() < 3 && cells[at].size() >= 3);
      if (!columns.names.empty() && is_better) columns.rating = at;
    } else if (!columns.rating) {
      columns.names.push_back(at);
    }
  }
  return columns;
}

void read_listed_rating(ListedName& row, const std::string& cell) {
  static const std::regex number{R"((\d)[ .,]?(\d{3})(?:[.,]0+)?|(\d{1,3})(?:[.,]0+)?)"};
  if (std::ranges::none_of(cell, boost::is_digit())) return;
  std::smatch parts;
  if (std::regex_match(cell, parts, number)) row.rating = std::stoi(parts.format("$1$2$3"));
  if (row.rating && row.rating <= highest_outside_rating) return;
  row.rating.reset();
  row.error = bad_request("tournament.bad_rating"_key,
                          {{"given", rules::quote(cell)}, {"limit", highest_outside_rating}});
}

/// Nothing for a line of empty cells, or for one of headings, which holds for the lines below it.
std::optional<ListedName> read_line(std::string_view line, std::optional<ListColumns>& headings) {
  if (line.size() > longest_listed_line)
    return ListedName{.name = rules::excerpt(line), .error = name_is_too_long()};
  static const std::regex numbering{R"(^(\d+[.)] *|\d+ +|[-*] +|• *))"};
  static const std::regex bracketed{R"((.+?) ?(?:\((\d+)\)|[-:] (\d{3,})))"};
  const char delimiter = line.find('\t') != std::string_view::npos  ? '\t'
                         : line.find(';') != std::string_view::npos ? ';'
                                                                    : ',';
  const Cells cells = cells_of(line, delimiter);
  if (line.starts_with("sep=") || std::ranges::all_of(cells, &std::string::empty)) return std::nullopt;
  if (const auto named = columns_in(cells)) {
    if (cells.size() > 1) headings = named;
    return std::nullopt;
  }

  const ListColumns columns = headings && cells.size() > 1 ? *headings : guess_columns(cells);
  Cells words;
  for (const std::size_t at : columns.names) {
    if (at < cells.size() && !cells[at].empty()) words.push_back(cells[at]);
  }
  if (words.empty())
    return ListedName{.name = std::string{line}, .error = bad_request("tournament.no_player_name"_key)};
  ListedName row{.name = unicode::composed(std::regex_replace(
                     boost::join(words, delimiter == ',' && !headings ? ", " : " "), numbering, ""))};
  if (columns.rating && *columns.rating < cells.size()) {
    read_listed_rating(row, cells[*columns.rating]);
  } else if (std::smatch parts; std::regex_match(row.name, parts, bracketed)) {
    read_listed_rating(row, parts.format("$2$3"));
    row.name = parts[1].str();
  }
  return row;
}

/// `Li Wei 1500` has a rating, but `Pupil 101` beside `Pupil 102` is a name.
void part_trailing_ratings(std::vector<ListedName>& rows) {
  const auto stem_of = [](const ListedName& row) {
    return std::string_view{row.name}.substr(0, row.name.rfind(' '));
  };
  std::map<std::string, int, std::less<>> stems;
  for (const ListedName& row : rows) ++stems[std::string{stem_of(row)}];
  for (ListedName& row : rows) {
    const std::size_t length = stem_of(row).size();
    if (row.rating || row.error || length == row.name.size() || stems.find(stem_of(row))->second > 1)
      continue;
    const std::int64_t number = whole_number(std::string_view{row.name}.substr(length + 1)).value_or(0);
    if (number < 100 || number > highest_outside_rating) continue;
    row.rating = static_cast<int>(number);
    row.name.resize(length);
  }
}

/// `rows` are those above the headings. One with no rating is more likely a title than a player.
void refuse_titles(std::vector<ListedName>& rows) {
  for (ListedName& row : rows) {
    if (!row.rating) row.error = bad_request("tournament.above_headings"_key);
  }
}

}  // namespace

Answer<std::vector<ListedName>> read_pasted_list(std::string_view text, int most) {
  std::string plain = boost::replace_all_copy(std::string{text}, "\r\n", "\n");
  std::ranges::replace(plain, '\r', '\n');
  boost::replace_all(plain, "\ufeff", "");
  std::vector<ListedName> rows;
  std::optional<ListColumns> headings;
  int number = 0;
  for (std::size_t start = 0; start < plain.size();) {
    const std::size_t end = std::min(plain.find('\n', start), plain.size());
    const std::string_view line = std::string_view{plain}.substr(start, end - start);
    start = end + 1;
    ++number;
    if (number > most_listed_lines) return conflict("tournament.full"_key, {{"limit", most}});
    const bool had_headings = headings.has_value();
    auto row = line.empty() ? std::nullopt : read_line(line, headings);
    if (headings && !had_headings) refuse_titles(rows);
    if (!row) continue;
    if (std::ssize(rows) == most) return conflict("tournament.full"_key, {{"limit", most}});
    row->line = number;
    rows.push_back(std::move(*row));
  }
  part_trailing_ratings(rows);
  for (ListedName& row : rows) {
    if (row.error) continue;
    if (unicode::length(row.name) > longest_entrant_name) row.error = name_is_too_long();
    if (!unicode::is_plain_line(row.name) || unicode::is_blank(row.name))
      row.error = bad_request("tournament.bad_name"_key);
  }
  return rows;
}

}  // namespace crownhead::server
