// What an organiser types: lists of names, and times.
#include <gmock/gmock.h>

#include "server/features/tournaments/pasted_list.hpp"
#include "text/calendar.hpp"

namespace crownhead::server {
namespace {

using testing::ElementsAre;

/// Each row as `name=rating`, or as its error's key.
std::vector<std::string> listed(std::string_view text) {
  const auto rows = read_pasted_list(text, 10);
  if (!rows) return {rows.error().key};
  std::vector<std::string> shown;
  for (const ListedName& row : *rows)
    shown.push_back(row.error ? row.error->key
                              : row.name + (row.rating ? "=" + std::to_string(*row.rating) : ""));
  return shown;
}

TEST(PastedList, ReadsTheSameHoweverItIsTyped) {
  for (const std::string_view text : {
           "Zoë Müller, 1250\nLi Wei",
           "\ufeffsep=;\r\nZoë Müller;;1.250\r\n\r\nLi Wei;-;\r\n;;\r\n",
           "Zoe\u0308\u00a0 Müller (1250)\r Li Wei \r",
           "1. Zoë Müller 1250\n2) Li Wei",
           "1 Zoë Müller - 1250\n2 Li Wei",
           "- Zoë Müller\t1250,0\n• Li Wei\tn/a",
           "1\tZoë\tMüller\t12\t1 250\tA club\n2\tLi\tWei",
           "Elo\tFirst name\tClub\tLast name\n1250\tZoë\tA club\tMüller\n\tLi\t\tWei",
           "\"rank\",\"name\",\"rating\"\n1,\"Zoë Müller\",1250,4\n2,Li Wei,,2",
       })
    EXPECT_THAT(listed(text), ElementsAre("Zoë Müller=1250", "Li Wei")) << text;
}

TEST(PastedList, KeepsCommasAndNumbersThatBelongToAName) {
  EXPECT_THAT(listed("Jansen, Piet\nJansen, Jan, 987\nPupil 101\nPupil 102\nHenry 8"),
              ElementsAre("Jansen, Piet", "Jansen, Jan=987", "Pupil 101", "Pupil 102", "Henry 8"));
}

TEST(PastedList, EntersNoTitleAsAPlayer) {
  EXPECT_THAT(listed("Club night\nAnn, 1300\nName,Rating\nBo,\nName,Rating\nCas,1200"),
              ElementsAre("tournament.above_headings", "Ann=1300", "Bo", "Cas=1200"));
}

TEST(PastedList, NamesTheFaultOfEachLineAndKeepsTheOthers) {
  EXPECT_THAT(listed("Ann, 12500\n1250\nBo\u202eb\n" + std::string(61, 'x') + "\n" +
                     std::string(100'000, 'x') + "\nCas"),
              ElementsAre("tournament.bad_rating", "tournament.no_player_name", "tournament.bad_name",
                          "tournament.long_name", "tournament.long_name", "Cas"));
  EXPECT_THAT(listed("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk"), ElementsAre("tournament.full"));
}

std::int64_t moment(std::string_view text) { return unicode::read_time(text).value(); }

TEST(Calendar, ATimeNeedsAZoneAndARealDate) {
  EXPECT_EQ(moment("2027-03-01T19:30:00+01:00"), 1'803'925'800);
  EXPECT_EQ(moment("2027-03-01T18:30:00.000Z"), 1'803'925'800);
  for (const char* wrong :
       {"2027-03-01T19:30:00", "2027-02-30T10:00:00Z", "2027-03-01T18:30:00Z and so on", ""})
    EXPECT_EQ(unicode::read_time(wrong), std::nullopt) << wrong;
}

TEST(Calendar, ARepeatKeepsItsTimeOfDayAcrossSummerTime) {
  EXPECT_EQ(unicode::days_later(moment("2027-03-23T19:30:00+01:00"), "Europe/Amsterdam", 7),
            moment("2027-03-30T19:30:00+02:00"));
  EXPECT_EQ(unicode::month_later(moment("2027-03-09T19:30:00+01:00"), "Europe/Amsterdam"),
            moment("2027-04-13T19:30:00+02:00"));
  EXPECT_EQ(unicode::month_later(moment("2027-03-30T19:30:00Z"), "UTC"), moment("2027-04-27T19:30:00Z"));
}

}  // namespace
}  // namespace crownhead::server
