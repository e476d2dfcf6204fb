// Dates that are not one clear day.
#include "rules/pdn/period.hpp"

#include <array>
#include <initializer_list>
#include <string>

#include <gtest/gtest.h>

#include "rules/pdn/tags.hpp"

namespace crownhead::rules::pdn {
namespace {

std::string period_in_words(std::string_view text) {
  const auto period = read_period(text);
  if (!period) return "none";
  const std::string kind =
      std::array{"day", "month", "year", "range", "either"}.at(static_cast<int>(period->kind));
  return kind + ' ' + write_date(period->first) + ' ' + write_date(period->last);
}

TEST(Period, IsReadFromEachSpelling) {
  const auto expect = [](std::initializer_list<const char*> texts, const char* meaning) {
    for (const char* text : texts) EXPECT_EQ(period_in_words(text), meaning) << text;
  };
  expect(
      {"1950", "1950.", "1950.??.??", "??.??.1950", "1950.00.00", "19500000", "c. 1950", "1950?", "1950 г."},
      "year 1950.01.01 1950.12.31");
  expect({"2024.02.??", "2024-02", "02/2024", "February 2024", "??.02.2024", "2024/02/??"},
         "month 2024.02.01 2024.02.29");
  expect({"2024.01.31", "31/01/2024", "1/31/2024", "2024.01.31 14:00", "2024-01-31T14:00:00Z",
          "2024.01.31 round 2"},
         "day 2024.01.31 2024.01.31");
  expect({"01/02/2024", "1.2.2024", "01-02-2024"}, "either 2024.02.01 2024.01.02");
  expect({"1987.05.03 - 1987.05.09", "1987-05-03/1987-05-09", "1987.05.03-09", "3-9 May 1987",
          "May 3–9, 1987", "3-9.5.1987", "03.05.1987 - 09.05.1987", "5/3/1987 - 5/9/1987"},
         "range 1987.05.03 1987.05.09");
  expect({"1950/51", "1950-1951"}, "range 1950.01.01 1951.12.31");
  expect({"", "????.??.??", "195?", "03.07.20", "2023.02.29", "31.13.2024", "spring", "99999999999999"},
         "none");
}

TEST(Period, AnUnclearDateMeetsItsTwoDaysAndNoneBetween) {
  using namespace std::chrono_literals;
  const Period period = read_period("01/02/2024").value();
  EXPECT_TRUE(period.meets(2024y / 1 / 2, 2024y / 1 / 2));
  EXPECT_TRUE(period.meets(2024y / 2 / 1, 2024y / 3 / 1));
  EXPECT_FALSE(period.meets(2024y / 1 / 3, 2024y / 1 / 31));
}

}  // namespace
}  // namespace crownhead::rules::pdn
