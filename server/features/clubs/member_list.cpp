#include "server/features/clubs/member_list.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "db/account_name.hpp"
#include "rules/pdn/decoder.hpp"
#include "server/api/call.hpp"
#include "server/features/clubs/csv.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

enum Column : std::uint8_t {
  name_column,
  full_name_column,
  group_column,
  number_column,
  rating_column,
  column_count
};
constexpr std::array headings{"name", "full name", "group", "federation number", "rating"};
/// The rows with something in them that may stand above the header.
constexpr int most_title_rows = 30;

struct Header {
  char delimiter = ',';
  int row = 0;
  Cells cells;
  std::array<std::optional<std::size_t>, column_count> places;

  auto known() const {
    return std::ranges::count_if(places, [](const auto& place) { return place.has_value(); });
  }
};

/// With one plain space for each run of white space, and none of the invisible marks that pasting leaves.
std::string tidied(std::string_view cell) {
  std::string text;
  for (std::string_view rest = unguarded(unicode::trimmed(cell)); !rest.empty();) {
    const std::string_view character = unicode::first_character(rest);
    rest.remove_prefix(character.size());
    if (character == "\u200b" || character == "\ufeff") continue;
    if (!unicode::trimmed(character).empty()) {
      text += character;
    } else if (!text.ends_with(' ')) {
      text += ' ';
    }
  }
  return std::string{unicode::trimmed(text)};
}

bool is_empty(const Cells& cells) {
  return std::ranges::all_of(cells, [](const std::string& cell) { return unicode::trimmed(cell).empty(); });
}

std::optional<Column> column_headed(const std::string& cell) {
  static const std::map<std::string, Column, std::less<>> columns{
      {"name", name_column},           {"username", name_column}, {"login", name_column},
      {"fullname", full_name_column},  {"group", group_column},   {"groups", group_column},
      {"class", group_column},         {"team", group_column},    {"federationnumber", number_column},
      {"federationno", number_column}, {"rating", rating_column}};
  constexpr std::size_t longest_heading = 100;
  if (cell.size() > longest_heading) return std::nullopt;
  std::string key = db::name_key(tidied(cell));
  std::erase_if(key,
                [](char sign) { return std::string_view{" _-.:*"}.find(sign) != std::string_view::npos; });
  const auto found = columns.find(key);
  return found == columns.end() ? std::nullopt : std::optional{found->second};
}

/// Of the first rows that have a column `name`, by any delimiter, the one with the most columns that are
/// known.
std::optional<Header> find_header(std::string_view text) {
  std::optional<Header> best;
  for (const char delimiter : {',', ';', '\t'}) {
    int row = 0;
    int seen = 0;
    read_csv(text, delimiter, [&](Cells cells) {
      Header header{delimiter, ++row, std::move(cells)};
      if (is_empty(header.cells)) return true;
      for (std::size_t place = 0; place < header.cells.size(); ++place) {
        // An exact heading wins over another word for it.
        const auto column = column_headed(header.cells[place]);
        if (column &&
            (!header.places[*column] || db::name_key(tidied(header.cells[place])) == headings[*column]))
          header.places[*column] = place;
      }
      if (header.places[name_column] && (!best || header.known() > best->known())) best = std::move(header);
      return ++seen <= most_title_rows;
    });
  }
  return best;
}

std::optional<Refusal> cell_fault(Column column, const std::string& text, int most_characters) {
  const protocol::Arguments about{{"column", headings[column]}, {"limit", most_characters}};
  if (std::cmp_greater(unicode::length(text), most_characters))
    return bad_request("list.cell_too_long"_key, about);
  if (text.find("\ufffd") != std::string::npos) return bad_request("list.cell_unreadable"_key, about);
  if (!unicode::is_plain_line(text)) return bad_request("list.cell_hidden"_key, about);
  return std::nullopt;
}

/// As spreadsheets write a whole number: 1500, 1500.0, 1,500 or 1 500.
std::optional<int> rating_in(std::string text) {
  const std::size_t mark = text.find_last_of("., '");
  const bool parts_thousands = mark == 1 && text.size() == 5;
  if (parts_thousands) text.erase(mark, 1);
  if (!parts_thousands && mark != std::string::npos &&
      text.find_first_not_of('0', mark + 1) == std::string::npos)
    text.resize(mark);
  const auto number = whole_number(text);
  return number >= 0 && number <= highest_outside_rating ? std::optional{static_cast<int>(*number)}
                                                         : std::nullopt;
}

bool stands_for_none(const std::string& cell) {
  return cell.empty() || cell == "-" || cell == "\u2013" || cell == "n/a" || cell == "N/A";
}

/// As a spreadsheet saves a long number once it has lost digits: 1.23457E+11.
bool is_rounded_number(const std::string& cell) {
  return cell.find("E+") != std::string::npos &&
         cell.find_first_not_of("0123456789.,E+") == std::string::npos;
}

MemberRow read_row(int number, const Cells& cells, const Header& header) {
  MemberRow row{number};
  const auto fail = [&](std::optional<Refusal> fault) {
    if (!row.error) row.error = std::move(fault);
  };
  const auto cell = [&](Column column) {
    const auto place = header.places[column];
    return place && *place < cells.size() ? tidied(cells[*place]) : "";
  };
  const auto checked = [&](Column column, const std::string& text, int most_characters) {
    auto fault = cell_fault(column, text, most_characters);
    const bool usable = !fault && !text.empty();
    fail(std::move(fault));
    return usable ? std::optional{unicode::composed(text)} : std::nullopt;
  };
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const std::string& text = cells[place];
    const bool is_read = std::ranges::find(header.places, place) != header.places.end();
    const bool runs_on = text.find('\n') != std::string::npos &&
                         (text.ends_with('\n') ||
                          (is_read && text.find(header.delimiter, text.find('\n')) != std::string::npos));
    if (runs_on) fail(bad_request("list.open_quote"_key));
    if (place >= header.cells.size() && !unicode::trimmed(text).empty())
      fail(bad_request("list.extra_cells"_key));
  }
  constexpr int longest_name = 200;
  row.name = checked(name_column, cell(name_column), longest_name).value_or("");
  if (row.name.empty()) fail(bad_request("list.no_name"_key));
  row.details.full_name = checked(full_name_column, cell(full_name_column), longest_full_name);
  row.details.federation_number = checked(number_column, cell(number_column), longest_federation_number);
  if (const auto& given = row.details.federation_number; given && is_rounded_number(*given))
    fail(bad_request("list.rounded_number"_key, {{"given", rules::quote(*given)}}));
  if (const std::string rating = cell(rating_column); !stands_for_none(rating)) {
    row.details.rating = rating_in(rating);
    if (!row.details.rating)
      fail(bad_request("list.bad_rating"_key,
                       {{"most", highest_outside_rating}, {"given", rules::quote(rating)}}));
  }
  constexpr std::size_t most_groups = 50;
  const std::string groups = cell(group_column);
  for (std::size_t at = 0, end = 0; at < groups.size() && !row.error; at = end + 1) {
    end = std::min(groups.find_first_of(group_separators, at), groups.size());
    const std::string name{unicode::trimmed(std::string_view{groups}.substr(at, end - at))};
    if (auto group = checked(group_column, name, longest_group_name)) row.groups.push_back(*group);
    if (row.groups.size() > most_groups)
      fail(bad_request("list.many_groups"_key, {{"limit", std::int64_t{most_groups}}}));
  }
  return row;
}

}  // namespace

Answer<MemberList> read_member_list(std::string_view file, const std::string& encoding, int most_rows) {
  namespace pdn = rules::pdn;
  pdn::Decoder decoder = encoding.empty() ? pdn::Decoder{pdn::source_of(file), std::nullopt}
                                          : pdn::Decoder::for_encoding(pdn::source_of(file), encoding);
  decoder.keep_tabs();
  std::string text;
  while (decoder.append_to(text)) continue;
  if (decoder.binary() || file.starts_with("PK\x03\x04")) return bad_request("list.not_text"_key);
  if (decoder.fault()) return Refusal{Code::bad_request, *decoder.fault()};
  // A quotation mark that is never closed then shows, as a cell that ends in a line break.
  text += '\n';
  const auto header = find_header(text);
  if (!header) return bad_request("list.no_header"_key);

  MemberList list{.guessed_encoding = decoder.guessed_code_page()};
  for (std::size_t place = 0; place < header->cells.size(); ++place) {
    const auto* column = std::ranges::find(header->places, place);
    const std::string heading = tidied(header->cells[place].substr(0, 200));
    if (column != header->places.end()) {
      list.columns.emplace_back(headings.at(column - header->places.begin()));
    } else if (!heading.empty()) {
      list.ignored.push_back(heading);
    }
  }
  int number = 0;
  std::map<std::string, int> first_rows;
  read_csv(text, header->delimiter, [&](const Cells& cells) {
    if (++number <= header->row || is_empty(cells) || cells == header->cells) return true;
    MemberRow& row = list.rows.emplace_back(read_row(number, cells, *header));
    // As for accounts, two names clash if either key is the same.
    for (const std::string& key : {"name " + db::name_key(row.name), "look " + db::look_key(row.name)}) {
      if (row.error) break;
      const auto [first, is_new] = first_rows.emplace(key, number);
      if (!is_new) row.error = bad_request("list.twice"_key, {{"row", first->second}});
    }
    return std::ssize(list.rows) <= most_rows;
  });
  if (std::ssize(list.rows) <= most_rows) return list;
  return bad_request("list.too_many_rows"_key, {{"limit", most_rows}}).with_status(413);
}

std::string write_member_list(const std::vector<MemberRow>& rows) {
  std::string text = write_csv_row({headings.begin(), headings.end()});
  for (const MemberRow& row : rows) {
    const auto& [full_name, federation_number, rating] = row.details;
    std::string groups;
    for (const std::string& group : row.groups) groups += (groups.empty() ? "" : "; ") + group;
    text += write_csv_row({row.name, full_name.value_or(""), groups, federation_number.value_or(""),
                           rating ? std::to_string(*rating) : ""});
  }
  return text;
}

}  // namespace crownhead::server
