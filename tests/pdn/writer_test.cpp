// What the writer produces, and that it reads back.
#include "rules/pdn/writer.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "rules/pdn/tags.hpp"
#include "tests/pdn/samples.hpp"

namespace crownhead::rules::pdn {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::string rewritten(std::string_view text, Variant variant = Variant::international) {
  const Entry entry = read_all(text, {.variant = variant}).at(0);
  EXPECT_FALSE(entry.error) << text;
  return write_game(entry.record);
}

TEST(Writer, WritesAGameInStandardForm) {
  EXPECT_EQ(rewritten("[white \"alice\"] {start} 32-28! 19-23 28:19 (28-22) 14x23 $2 1-0"),
            "[White \"alice\"]\n[Result \"2-0\"]\n[GameType \"20\"]\n\n"
            "{start} 1. 32-28! 19-23 2. 28x19 (28-22) 2... 14x23 $2 *\n\n");
  EXPECT_EQ(rewritten("[FEN \"B:W50,49:B2.\"] 02-07 49-44"),
            "[FEN \"B:W49,50:B2\"]\n[Result \"*\"]\n[GameType \"20\"]\n\n1... 2-7 2. 49-44 *\n\n");
}

TEST(Writer, NamesEachVariantAndScoresInItsManner) {
  using enum Variant;
  const auto head = [](Variant variant) {
    std::string text;
    for (const Tag& tag :
         complete_tags({.variant = variant, .start = start_position(variant), .result = Result::white})) {
      text += tag.value + ' ';
    }
    return text;
  };
  EXPECT_EQ(head(international), "2-0 20 ");
  EXPECT_EQ(head(english), "0-1 21 ");
  EXPECT_EQ(head(russian), "1-0 25 ");
  EXPECT_EQ(head(brazilian), "1-0 26 ");
  EXPECT_EQ(head(canadian), "2-0 27 ");
  EXPECT_EQ(head(turkish), "1-0 30 ");
  EXPECT_EQ(head(frisian), "2-0 40 ");
  EXPECT_EQ(head(antidraughts), "2-0 20 Antidraughts ");
  EXPECT_EQ(head(breakthrough), "2-0 20 Breakthrough ");
  EXPECT_EQ(head(italian), "1-0 22 ");
  EXPECT_EQ(head(spanish), "1-0 24 ");
  EXPECT_EQ(head(pool), "0-1 23 ");
  EXPECT_EQ(head(czech), "1-0 29 ");
  EXPECT_EQ(head(thai), "0-1 31 ");
  EXPECT_EQ(head(spantsiretti), "1-0 41 ");
  EXPECT_EQ(head(killer), "2-0 20 Killer ");
  EXPECT_EQ(head(giveaway), "1-0 25 Giveaway ");
  EXPECT_EQ(head(simple), "1-0 25 Simple ");
  EXPECT_EQ(head(armenian), "1-0 30 Armenian ");
  EXPECT_EQ(head(dameo), "1-0 30 Dameo ");
  EXPECT_EQ(head(frysk), "2-0 40 Frysk! W:W46,47,48,49,50:B1,2,3,4,5 ");
  EXPECT_EQ(head(diagonal),
            "1-0 25 Diagonal W:Wc1,d2,e1,e3,f2,f4,g1,g3,g5,h2,h4,h6:Ba3,a5,a7,b4,b6,b8,c5,c7,d6,d8,e7,f8 ");
}

TEST(Writer, GivesThaiAndSpantsirettiTheirCaptureSignsInVariationsToo) {
  const std::string thai = rewritten("[FEN \"B:W14,22:B25\"] 25x9 (25x18x9 {x} 1x1)", Variant::thai);
  EXPECT_THAT(thai, HasSubstr("1. 25-9 (25-18-9 {x} 1x1) *"));
  EXPECT_EQ(rewritten(thai), thai);
  const std::string wide = rewritten("[FEN \"W:Wh2:Bi3\"] h2xj4 (h2xj4)", Variant::spantsiretti);
  EXPECT_THAT(wide, HasSubstr("1. h2:j4 (h2:j4) *"));
  EXPECT_EQ(rewritten(wide), wide);
}

TEST(Writer, GivesAFullPathOnlyWhereTheShortOneIsAmbiguous) {
  EXPECT_THAT(rewritten("[FEN \"W:WK48:B17,24,28,42\"] 48x19x30"), HasSubstr("1. 48x37x19x30 "));
  EXPECT_THAT(rewritten("[FEN \"W:W32:B18,28\"] 32x23x12"), HasSubstr("1. 32x12 "));
  EXPECT_THAT(rewritten("[FEN \"W:WKa3:Bb2,c3,d2,d4,d6\"] a3xe7", Variant::russian), HasSubstr("1. a3xe7 "));
}

TEST(Writer, WritesClocks) {
  EXPECT_EQ(clock_comment(298'900ms), "[%clk 0:04:58]");
  EXPECT_EQ(write_time_control({.allowance = {Allowance{4800s, 60s}, Allowance{}}}, Side::white), "4800+60");
  EXPECT_EQ(write_time_control({.days = 3}, Side::white), "1/259200");
  EXPECT_EQ(write_time_control(
                {.allowance = {Allowance{7200s, 0s}, Allowance{}}, .periods = {Period{50, 3600s, 25}}},
                Side::white),
            "50/7200+0:25/3600+0");
}

TEST(Writer, EscapesNamesAndCommentsSoThatTheyReadBack) {
  for (const std::string text : {R"(a"] [Result "0-2)", R"(back\)", R"(\"\\\')", "} 1. 32-28 {",
                                 "&#125; &#38; & &#38;#125;", "% ; * 2-0"}) {
    const Record record{.tags = {{"White", text}}, .notes = {{0, Note::Kind::comment, text}}};
    const auto again = read_all(write_game(record));
    ASSERT_EQ(again.size(), 1U) << text;
    EXPECT_EQ(find_tag(again[0].record.tags, "White"), text);
    EXPECT_EQ(again[0].record.notes, record.notes);
  }
}

TEST(Writer, RandomGamesOfEveryVariantReadBackToTheSameBytes) {
  std::mt19937 random{1};
  std::string file;
  std::vector<Record> records;
  for (int round = 0; round < 30; ++round) {
    for (const Variant variant : all_variants)
      file += write_game(records.emplace_back(random_game(variant, random)));
  }
  const auto entries = read_all(file);
  ASSERT_EQ(entries.size(), records.size());
  std::string again;
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Record& read = entries[i].record;
    EXPECT_FALSE(entries[i].error);
    EXPECT_EQ(read.start, records[i].start);
    EXPECT_EQ(read.variant, records[i].variant);
    EXPECT_EQ(read.result, records[i].result);
    EXPECT_TRUE(std::equal(read.moves.begin(), read.moves.end(), records[i].moves.begin(),
                           records[i].moves.end(),
                           [](const Path& a, const Path& b) { return a.move == b.move; }));
    again += write_game(read);
  }
  EXPECT_EQ(again, file);
}

TEST(Writer, WhateverIsReadFromADamagedFileReadsBackToTheSameBytes) {
  const std::string sample =
      "[Event \"a \\\"b\\\"\"]\n[Date \"2024-1-2\"]\n[Result \"1-0\"]\n{c} 1. 32-28! 19-23 (18-23 $1 {d} "
      "(17-21?)) ; e\n"
      "2. 28x19 14x23 1-0\n[FEN \"W:WK48:B17,24,28,42\"]\n1. 48x30 17-21 (/FEN \"W:W31:B1\"/ 31-27) *\n";
  constexpr std::string_view signs = "[]{}()\"\\\n *!?$%;./-x:0129a&\xe9";
  std::mt19937 random{2};
  int legal = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string damaged = sample;
    for (auto edits = 1 + random() % 4; edits > 0; --edits) {
      damaged.replace(random() % damaged.size(), random() % 3, random() % 2, signs[random() % signs.size()]);
    }
    for (const Entry& entry : read_all(damaged)) {
      if (entry.error) continue;
      ++legal;
      const std::string written = write_game(entry.record);
      const auto again = read_all(written);
      ASSERT_EQ(again.size(), 1U) << damaged;
      ASSERT_EQ(write_game(again[0].record), written) << damaged;
    }
  }
  EXPECT_GT(legal, 2000);
}

}  // namespace
}  // namespace crownhead::rules::pdn
