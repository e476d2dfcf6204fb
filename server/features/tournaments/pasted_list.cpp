#include "server/features/tournaments/pasted_list.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/predicate.hpp>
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

Cells cells_of(std::string_view line, char delimiter) {
  Cells cells;
  read_csv(line, delimiter, [&](const Cells& row) {
    for (const std::string& cell : row) cells.emplace_back(unicode::trimmed(unguarded(cell)));
    return false;
  });
  return cells;
}

Refusal name_is_too_long() {
  return bad_request("tournament.long_name"_key, {{"limit", longest_entrant_name}});
}

/// Nothing for a line of headings, or of empty cells.
std::optional<ListedName> read_line(std::string_view line) {
  if (line.size() > longest_listed_line)
    return ListedName{.name = rules::excerpt(line), .error = name_is_too_long()};
  static const std::regex numbering{R"(^(\d+[.)] *|[-*] +|• *))"};
  static const std::regex spaces{R"((\s|)"
                                 "\u00a0)+"};
  static const std::regex place{R"(\d*[.)]?)"};
  static const std::regex bracketed{R"((.+?) ?\((\d+)\))"};
  const char delimiter = line.find('\t') != std::string_view::npos  ? '\t'
                         : line.find(';') != std::string_view::npos ? ';'
                                                                    : ',';
  const Cells cells = cells_of(line, delimiter);
  const auto is_heading = [](const std::string& cell) { return boost::iequals(cell, "name"); };
  if (std::ranges::any_of(cells, is_heading) || std::ranges::all_of(cells, &std::string::empty))
    return std::nullopt;

  const auto is_text = [](const std::string& cell) { return !std::regex_match(cell, place); };
  const auto first = std::ranges::find_if(cells, is_text);
  if (first == cells.end())
    return ListedName{.name = std::string{line}, .error = bad_request("tournament.no_player_name"_key)};
  const auto last = std::find_if_not(first, cells.end(), is_text);
  std::string name = boost::join(Cells{first, last}, delimiter == ',' ? ", " : " ");
  name = unicode::composed(std::regex_replace(std::regex_replace(name, spaces, " "), numbering, ""));
  std::string rating = last != cells.end() ? *last : "";
  if (std::smatch parts; rating.empty() && std::regex_match(name, parts, bracketed)) {
    rating = parts[2];
    name = parts[1].str();
  }
  ListedName row{.name = name};
  if (rating.empty()) return row;
  const auto number = whole_number(rating);
  if (number && *number <= highest_outside_rating) {
    row.rating = static_cast<int>(*number);
  } else {
    row.error = bad_request("tournament.bad_rating"_key,
                            {{"given", rules::quote(rating)}, {"limit", highest_outside_rating}});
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

}  // namespace

Answer<std::vector<ListedName>> read_pasted_list(std::string_view text, int most) {
  std::string plain = boost::replace_all_copy(std::string{text}, "\r\n", "\n");
  std::ranges::replace(plain, '\r', '\n');
  boost::replace_all(plain, "\ufeff", "");
  std::vector<ListedName> rows;
  int number = 0;
  for (std::size_t start = 0; start < plain.size();) {
    const std::size_t end = std::min(plain.find('\n', start), plain.size());
    const std::string_view line = unicode::trimmed(std::string_view{plain}.substr(start, end - start));
    start = end + 1;
    ++number;
    auto row = line.empty() ? std::nullopt : read_line(line);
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
