// The forms that real files have, and the input that is refused.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "rules/fen.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/writer.hpp"
#include "tests/pdn/samples.hpp"

namespace crownhead::rules::pdn {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum Note::Kind;

constexpr std::string_view good_game =
    "[White \"alice\"]\n[Result \"2-0\"]\n\n1. 32-28 19-23 2. 28x19 14x23 2-0\n";

Entry only_game(std::string_view bytes, const ReadOptions& options = {}) {
  auto entries = read_all(bytes, options);
  EXPECT_EQ(entries.size(), 1U) << bytes;
  return entries.empty() ? Entry{} : std::move(entries[0]);
}

/// The final position, or the error.
std::string outcome(std::string_view bytes, const ReadOptions& options = {}) {
  const Entry entry = only_game(bytes, options);
  return entry.error ? entry.error->message : write_fen(entry.record.variant, entry.final_position);
}

std::string setup(const std::string& fen, const std::string& moves) {
  return "[FEN \"" + fen + "\"]\n" + moves;
}

std::string times(std::size_t count, std::string_view text) {
  std::string repeated;
  while (count-- > 0) repeated += text;
  return repeated;
}

std::string refusal(std::string_view bytes) {
  Reader reader{source_of(bytes)};
  while (reader.next()) {
  }
  return reader.refusal().value_or("");
}

/// The error of a bad game that stands between two good ones, which must both be read.
std::string error_between_good_games(const std::string& bad) {
  const auto entries = read_all(std::string{good_game} + "\n" + bad + "\n\n" + std::string{good_game});
  EXPECT_EQ(entries.size(), 3U);
  if (entries.size() != 3) return "";
  for (const Entry* good : {&entries.front(), &entries.back()}) {
    EXPECT_EQ(write_game(good->record), write_game(only_game(good_game).record));
  }
  return entries[1].error ? entries[1].error->message : "";
}

TEST(Reader, ReadsUntidyFormsLikeTheCleanOne) {
  const std::string clean = write_game(only_game(good_game).record);
  const std::string tags = "[White \"alice\"]\n[Result \"2-0\"]\n";
  const std::string game{good_game};
  for (const std::string& form : {
           "\xef\xbb\xbf" + game,
           "Club games 2024-2025\n10-12 May\n1. Round\n25.12.2024\n[draft]\n*****\n% 1. 33-29\n\n" + game,
           game + "\nPage 1 of 1\n\x1a\0\0\0\0\0\0\0\0"s,
           "[White \"alice\"]\r\n[Result \"2-0\"]\r\n\r\n1. 32-28 19-23\r\n2. 28x19 14x23 *\r\n"s,
           "[White \"alice\"]\r[Result \"2-0\"]\r\r1. 32-28 19-23\r2. 28x19 14x23"s,
           "  [ WHITE\t\"alice\" ]  [result \"1-0\"]1.32-28 19-23 2.28x19 14x23 1-0"s,
           "[White “alice”]\n\n[Result 2-0]\n\n1. 32-28 19-23\n\n2. 28x19 14x23\n\n2 - 0"s,
           "[White \"alice\"]\n32-28 19-23 28x19 14x23 2–0"s,
           tags + "01. 32–28 19 - 23 02. 28×19 14:23",
           tags + "1. 32X28 1... 19-\n23 2. 28-19 2. ... 14x23 .",
           tags + "1.\u00a032\u221228\u00a019-23, 2. 28x19 2… 14x23;",
           tags + "1 32-28 19-23 2) 28x19 14x23",
       }) {
    const Entry entry = only_game(form);
    EXPECT_EQ(write_game(entry.record), clean) << form;
    EXPECT_FALSE(entry.error) << form;
    EXPECT_THAT(entry.warnings, IsEmpty()) << form;
  }
}

TEST(Reader, ReadsEverySpellingOfSquares) {
  const std::string russian = outcome("1. c3-d4 f6-e5 2. d4xf6");
  EXPECT_EQ(outcome("1. C3-D4 F6-E5 2. D4:F6"), russian);
  EXPECT_EQ(outcome("1. c3d4 f6e5 2. d4f6"), russian);
  EXPECT_EQ(outcome("1. \u04413-d4 f6-\u04355 2. d4\u0445f6"), russian);
  EXPECT_EQ(outcome("1. 22-18 11-15 2. 18x11", {.variant = Variant::russian}), russian);
  EXPECT_EQ(outcome(setup("W:W31:B1", "1. 31-26 01-07 2. 26-21 7- 11")), "W:W21:B11");
}

TEST(Reader, GuessesTheEncodingOrIsToldIt) {
  const auto white = [](const std::string& name, const ReadOptions& options = {}) {
    return only_game("[White \"" + name + "\"]\n1. 32-28 *", options).record.tags.at(0).value;
  };
  EXPECT_EQ(white("Белые ✓"), "Белые ✓");
  EXPECT_EQ(white("Pi\xe8"
                  "ces fran\xe7"
                  "aises, op\xe7\xe3o \x80"),
            "Pièces françaises, opção €");
  EXPECT_EQ(white("\xc1\xe5\xeb\xfb\xe5"), "Белые");
  EXPECT_EQ(white("\x81\xa5\xab\xeb\xa5"), "Белые");
  EXPECT_EQ(white("\xc1\xe5\xeb", {.encoding = find_encoding("ISO-8859-1")}), "Áåë");
  EXPECT_EQ(white("a\xff"
                  "b",
                  {.encoding = Encoding::utf8}),
            "a\ufffdb");
  EXPECT_EQ(white("a\x1b[0m\xc2\x9b"), "a [0m ");
}

TEST(Reader, ReadsUtf16InEitherOrderAcrossBlocks) {
  for (const int high : {0, 1}) {
    std::string bytes;
    const auto add = [&](std::u16string_view text) {
      for (const char16_t unit : text) {
        for (const int byte : {0, 1}) bytes += static_cast<char>(byte == high ? unit >> 8 : unit);
      }
    };
    add(u"\ufeff");
    for (int game = 0; game < 3000; ++game) add(u"[White \"Бел😀😀😀😀😀😀😀\"]\r\n1. 32-28 *\r\n");
    const auto entries = read_all(bytes);
    ASSERT_EQ(entries.size(), 3000U);
    for (const Entry& entry : entries) ASSERT_EQ(entry.record.tags.at(0).value, "Бел😀😀😀😀😀😀😀");
    EXPECT_EQ(entries.back().line, 5999);
  }
}

TEST(Reader, ReadsALongLineThatComesOneByteAtATime) {
  const std::string bytes = times(9000, "[White \"Белые ✓\"] 1. 32-28 {ход} * ");
  const Source whole = source_of(bytes);
  Reader reader{[&](std::span<char> buffer) { return whole(buffer.first(1)); }};
  int games = 0;
  for (; const auto entry = reader.next(); ++games) {
    ASSERT_EQ(entry->record.tags.at(0).value, "Белые ✓");
    ASSERT_THAT(entry->record.notes, ElementsAre(Note{1, comment, "ход"}));
  }
  EXPECT_EQ(games, 9000);
}

TEST(Reader, FindsWhereGamesEndWithoutTerminatorsTagsOrMoves) {
  std::vector<std::size_t> plies;
  for (const Entry& entry : read_all("1. 32-28 19-23 2. 28x19\n1. 33-29 19-23\n\n1. 31-27\n"
                                     "[Event \"a\"]\n[White \"b\"]\n\n[Event \"c\"]\n1. 2-0\n"
                                     "[Empty]\n[Event \"d\"]\n1. 32-28*\n31-27 1-1 32-28 0-2")) {
    EXPECT_FALSE(entry.error);
    plies.push_back(entry.record.moves.size());
    if (plies.size() == 5) break;
  }
  EXPECT_THAT(plies, ElementsAre(3, 2, 1, 0, 0));
  EXPECT_EQ(read_all("31-27 1-1 32-28 0-2\n1. 33-29*\n[Empty]\n[Event \"d\"]").size(), 4U);
}

TEST(Reader, KeepsCommentsMarksAndVariations) {
  const Entry entry = only_game(
      "{Before} [Event \"x\"] 1. 32-28!? $14 {two\r\nlines} 19-23(?) (1. ... 18-23 2. 38-32 (37:32 ? {why}) "
      "01-07)\n"
      "2. 28x19* ; forced }\n14x23 2-0 {resigned}");
  EXPECT_THAT(entry.record.notes,
              ElementsAre(Note{0, comment, "Before"}, Note{1, strength, "!?"}, Note{1, glyph, "$14"},
                          Note{1, comment, "two\nlines"}, Note{2, strength, "?"},
                          Note{2, variation, "1... 18-23 2. 38-32 (37x32? {why}) 1-7"}, Note{3, glyph, "$7"},
                          Note{3, comment, "forced }"}, Note{4, comment, "resigned"}));
}

TEST(Reader, KeepsStrayWordsAsACommentAndSaysSo) {
  const Entry entry = only_game("1. 32-28 19-23White lost on time 0-2");
  EXPECT_THAT(entry.record.notes, ElementsAre(Note{2, comment, "White lost on time"}));
  EXPECT_THAT(entry.warnings, ElementsAre(HasSubstr("\"White\" on line 1 is not PDN")));
}

TEST(Reader, ReadsQuotesAndBackslashesInTags) {
  EXPECT_THAT(
      only_game(R"([Event "The \"64\"] cup"] [Site "the "old" hall"] [White "d\'Or"] [Path "C:\pdn\"])")
          .record.tags,
      ElementsAre(Tag{"Event", "The \"64\"] cup"}, Tag{"Site", "the \"old\" hall"}, Tag{"White", "d'Or"},
                  Tag{"Path", "C:\\pdn\\"}));
}

TEST(Reader, RespellsADateOnlyWhenItIsClear) {
  const auto date = [](const std::string& text) {
    return only_game("[Date \"" + text + "\"]").record.tags.at(0).value;
  };
  for (const char* clear : {"2024.3.25", "2024-03-25", "25.03.2024", "3/25/2024", "25 March 2024",
                            "Mar 25th, 2024", "20240325"}) {
    EXPECT_EQ(date(clear), "2024.03.25");
  }
  for (const char* unclear : {"03.04.2024", "03.07.20", "1950.", "2024.??.??", "2023.02.29"}) {
    EXPECT_EQ(date(unclear), unclear);
    EXPECT_FALSE(read_date(unclear));
  }
  EXPECT_EQ(date("2004.10.27 - 2004.11.01"), "2004.10.27 - 2004.11.01");
  EXPECT_EQ(write_date(*read_date("2004.10.27 - 2004.11.01"), '-'), "2004-10-27");
}

TEST(Reader, ReadsResults) {
  const auto result = [](const std::string& text) { return only_game(text).record.result; };
  EXPECT_EQ(result("1. 32-28 1-0"), Result::white);
  EXPECT_EQ(result("1. 32-28 0-2"), Result::black);
  EXPECT_EQ(result("1. 11-15 1-0"), Result::black);
  EXPECT_EQ(result("1. 32-28 *"), std::nullopt);
  for (const char* draw : {"1-1", "1/2-1/2", "½-½"}) EXPECT_EQ(result("1. 32-28 "s + draw), Result::draw);

  const Entry contradiction = only_game("[Result \"0-2\"] 1. 32-28 2-0");
  EXPECT_EQ(contradiction.record.result, Result::black);
  EXPECT_THAT(contradiction.warnings, ElementsAre(HasSubstr("The tag is used")));

  const Entry score = only_game("[Result \"4-6\"] 1. 32-28 4-6");
  EXPECT_FALSE(score.error);
  EXPECT_EQ(write_game(score.record), "[Result \"4-6\"]\n[GameType \"20\"]\n\n1. 32-28 *\n\n");
}

TEST(Reader, ReadsClockCommands) {
  BySide<std::optional<Millis>> clocks{};
  read_clocks("good [%clk 1:04:58.5]", Side::black, clocks);
  EXPECT_EQ(clocks[Side::black], Millis{3'898'500});
  EXPECT_FALSE(clocks[Side::white]);
  read_clocks("[%clock w0:09:57 B0:09:58]", Side::white, clocks);
  EXPECT_THAT(clocks.values, ElementsAre(Millis{597'000}, Millis{598'000}));
  EXPECT_EQ(without_commands("a [%clk 0:00:01] b [%eval 1]"), "a b");
}

TEST(Reader, ReadsSetUps) {
  EXPECT_EQ(outcome(setup("W:WK46-47,33,31:B1-3.", "")), "W:W31,33,K46,K47:B1,2,3");
  EXPECT_EQ(outcome(setup("B:W49:B", "")), "B:W49:B");
  EXPECT_EQ(outcome(setup("?:W49:B1", "1-7")), "W:W49:B7");
  EXPECT_EQ(outcome(setup("W:W22:B11", "1. c3-d4")), "B:Wd4:Bf6");
  EXPECT_EQ(outcome("/FEN \"W:W28:B23\"/ 1. 28x19"), "B:W19:B");
  EXPECT_THAT(outcome(setup("W:W31,31:B1", "")),
              HasSubstr("Game 1, FEN tag: The FEN cannot be read. Square 31 is listed twice"));
  EXPECT_THAT(outcome("[GameType \"20\"]" + setup("W:W57:B1", "")), HasSubstr("no square \"57\""));
  EXPECT_THAT(only_game(setup("W:W3:B40", "")).warnings, ElementsAre(HasSubstr("crowning row")));
}

TEST(Reader, ReadsCapturesWithShortPartialAndFullPaths) {
  const std::string fen = "W:WK48:B17,24,28,42";
  EXPECT_EQ(outcome(setup(fen, "48x37x19x30")), "B:WK30:B17");
  EXPECT_EQ(outcome(setup(fen, "48x19x30")), "B:WK30:B17");
  EXPECT_THAT(outcome(setup(fen, "48x30")), AllOf(HasSubstr("48x37x19x30"), HasSubstr("48x26x8x30")));
  EXPECT_THAT(outcome(setup("B:W14,15,22,23:B10", "10x26")),
              AllOf(HasSubstr("10x17x26"), HasSubstr("10x19x26")));
  EXPECT_EQ(outcome(setup("W:Wb6:Bc7,f6", "b6:h4")), "B:WKh4:B");
  EXPECT_EQ(outcome(setup("W:WKa3:Bb2,c3,d2,d4,d6", "a3xe7"), {.variant = Variant::russian}),
            "B:WKe7:Bb2,c3,d2,d4");
}

TEST(Reader, LetsTheRestOfTheGameSettleAShortCapture) {
  const std::string fen = "W:WK48:B17,24,28,42";
  EXPECT_EQ(outcome(setup(fen, "1. 48x30 17-21")), "W:WK30:B21");
  EXPECT_EQ(outcome(setup(fen, "1. 48x30 28-32")), "W:WK30:B32");
  EXPECT_THAT(outcome(setup(fen, "1. 48x30 17-21 2. 31-27")), HasSubstr("move 2 (White), \"31-27\""));
}

TEST(Reader, ReadsOnPastAnAutomaticDraw) {
  EXPECT_EQ(outcome(setup("W:WK49:BK1", times(20, "49-44 1-7 44-49 7-1 "))), "W:WK49:BK1");
}

TEST(Reader, TakesTheVariantFromTheTagsThenTheCallerThenTheMoves) {
  const auto variant = [](const std::string& text, const ReadOptions& options = {}) {
    const Entry entry = only_game(text, options);
    EXPECT_FALSE(entry.error) << text;
    return entry.record.variant;
  };
  EXPECT_EQ(variant("[GameType \"40,W,10,10,N2,0\"] 1. 32-28", {.variant = Variant::english}),
            Variant::frisian);
  EXPECT_EQ(variant("[GameType \"20\"][Variant \"Antidraughts\"] 1. 32-28"), Variant::antidraughts);
  EXPECT_EQ(variant("1. 32-28", {.variant = Variant::breakthrough}), Variant::breakthrough);
  EXPECT_EQ(variant("1. 32-28"), Variant::international);
  EXPECT_EQ(variant("1. 11-15"), Variant::english);
  EXPECT_EQ(variant("1. c3-d4"), Variant::russian);
  EXPECT_EQ(variant("1. a3-a4"), Variant::turkish);
  EXPECT_EQ(variant("1. 44-38"), Variant::canadian);
  EXPECT_EQ(variant(setup("W:W37:B27", "1. 37x17")), Variant::frisian);
}

TEST(Reader, RefusesAGameThatFitsTwoVariantsDifferentlyUnlessTheFileSettlesIt) {
  const std::string either = setup("W:WKa3:Bb2,c3,d2,d4,d6", "1. a3xe7 *\n");
  EXPECT_THAT(outcome(either), HasSubstr("fits both Russian and Brazilian"));
  const auto entries =
      read_all(either + setup("W:Wb6:Bc7,f6", "1. b6xd8 *\n") + setup("W:Wb6:Bc7,f6", "1. b6xh4 *\n") +
               setup("W:Wb6:Bc7,f6", "1. b6xg5 *\n"));
  ASSERT_EQ(entries.size(), 4U);
  EXPECT_FALSE(entries[0].error);
  EXPECT_EQ(entries[0].record.variant, Variant::russian);
}

TEST(Reader, NamesTheGameTheMoveTheTextAndTheCause) {
  EXPECT_EQ(error_between_good_games("1. 32-28 19-23 2. 37-32 *"),
            "Game 2, move 2 (White), \"37-32\": A capture is compulsory: 28x19.");
  EXPECT_THAT(error_between_good_games("1. 32-28 19_23 *"),
              HasSubstr("move 1 (Black), \"19_23\": This is not a move"));
  EXPECT_THAT(error_between_good_games("1. 32-28 19"),
              HasSubstr("move 1 (Black), \"19\": This is not a move"));
  EXPECT_THAT(
      error_between_good_games("[GameType \"50\"] 1. 22-18 *"),
      AllOf(HasSubstr("\"50\" is not supported. These are: 20 (International), 21 (English), 22 (Italian),"),
            HasSubstr("31 (Thai), 40 (Frisian), 41 (Spantsiretti).")));
  EXPECT_THAT(error_between_good_games("1. 32-28 {oops 19-23 *"), HasSubstr("comment is never closed"));
  EXPECT_THAT(error_between_good_games("1. 32-28 (33-29 19-23 *"), HasSubstr("variation is never closed"));
  EXPECT_THAT(error_between_good_games("1. 32-28 /FEN \"W:W31:B1\"/ *"), HasSubstr("set-up in the middle"));
  EXPECT_THAT(error_between_good_games("[Event \"x\"]\n1. e4 e5 2. Nf3 1-0"), HasSubstr("Chess games (PGN)"));
}

TEST(Reader, AnUnclosedCommentDoesNotSwallowTheNextGameUpToItsComment) {
  const auto entries = read_all("1. 32-28 {oops *\n[Event \"b\"]\n1. 33-29 {fine} *");
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_TRUE(entries[0].error);
  EXPECT_THAT(entries[1].record.notes, ElementsAre(Note{1, comment, "fine"}));
}

TEST(Reader, RefusesAGamePastALimitAndReadsOn) {
  const auto nested = [](std::size_t depth) {
    return "1. 32-28 " + times(depth, "(33-29 ") + times(depth, ")") + " *";
  };
  EXPECT_EQ(error_between_good_games(nested(200)), "");
  EXPECT_THAT(error_between_good_games(nested(201)), HasSubstr("limit of 200 levels"));
  EXPECT_THAT(error_between_good_games("1. 32-28 " + times(300'000, "(")), HasSubstr("limit of 200 levels"));
  EXPECT_THAT(error_between_good_games("1. 32-28 {" + times(100'000, "a * ") + "} *"),
              HasSubstr("limit of 65536 bytes"));
  EXPECT_THAT(error_between_good_games("[Event \"" + times(300'000, "a") + "\"]\n*"),
              HasSubstr("limit of 4096 bytes"));
  EXPECT_THAT(error_between_good_games(times(201, "[Note \"a\"]\n") + "*"), HasSubstr("limit of 200 tags"));
  EXPECT_THAT(error_between_good_games("1. 32-28 " + times(1100, "{" + times(1000, "a") + "}")),
              HasSubstr("limit of 1048576 bytes"));
  EXPECT_THAT(error_between_good_games("1. 32-28 " + times(60'001, "$1")),
              HasSubstr("limit of 60000 comments"));
  EXPECT_THAT(error_between_good_games(setup("W:WK49:BK1", times(7501, "49-44 1-7 44-49 7-1 "))),
              HasSubstr("limit of 30000 plies"));
  EXPECT_THAT(error_between_good_games("1. 32-28 " + times(300'000, "7")), HasSubstr("This is not a move"));
}

TEST(Reader, RefusesASetUpWithAnExplosionOfCapturePaths) {
  const std::string fen = "W:WK50,K46,K1,K5:B27,3,7,10,12,13,14,17,20,21,23,25,30,32,36,38,39,41,43,K47";
  EXPECT_THAT(error_between_good_games("[GameType \"40\"]" + setup(fen, "*")),
              HasSubstr("too many ways to capture"));
}

TEST(Reader, RefusesFilesThatAreNoPdn) {
  EXPECT_EQ(refusal(""), "The file is empty.");
  EXPECT_EQ(refusal("\xef\xbb\xbf \r\n"), "The file is empty.");
  EXPECT_THAT(refusal("PK\x03\x04\x14\0\0\0\x08\0games.pdn"s), HasSubstr("binary"));
  EXPECT_THAT(refusal(std::string(100'000, '\0')), HasSubstr("binary"));
  EXPECT_THAT(refusal("Dear club,\nsee you on 12-14 May.\n"), HasSubstr("No game was found"));
  EXPECT_THAT(refusal(times(100'000, "(")), HasSubstr("No game was found"));
  EXPECT_THAT(refusal(times(100, "[Event \"x\"]\n1. d4 Nf6 1-0\n")), HasSubstr("chess"));
  EXPECT_EQ(refusal(good_game), "");
}

}  // namespace
}  // namespace crownhead::rules::pdn
