// What other sites and books write, and the messages for files that cannot be read.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "rules/fen.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/writer.hpp"
#include "rules/square_names.hpp"
#include "tests/pdn/samples.hpp"

namespace crownhead::rules::pdn {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The one game of `text` as we write it, which must read back as the same; or its error.
std::string clean(const std::string& text) {
  const auto entries = read_all(text);
  EXPECT_EQ(entries.size(), 1U) << text;
  if (entries.at(0).error) return entries[0].error->message;
  std::string written = write_game(entries[0].record);
  const Entry again = read_all(written).at(0);
  EXPECT_EQ(write_game(again.record), written);
  EXPECT_EQ(again.record.notes, entries[0].record.notes);
  EXPECT_EQ(again.final_position, entries[0].final_position);
  return written;
}

std::string game(const std::string& type, const std::string& fen, const std::string& moves) {
  return "[GameType \"" + type + "\"]\n" + (fen.empty() ? "" : "[FEN \"" + fen + "\"]\n") + moves;
}

TEST(Lidraughts, FryskHasItsOwnNumber) {
  EXPECT_THAT(clean(game("97", "", "1. 46-41 1-7")),
              AllOf(HasSubstr("[GameType \"40\"]\n[Result \"*\"]\n[Variant \"Frysk!\"]"),
                    HasSubstr("W:W46,47,48,49,50:B1,2,3,4,5")));
  EXPECT_THAT(clean(game("40", "W:W46-50:B1-5", "1. 46-41 1-7")), Not(HasSubstr("Frysk")));
}

TEST(Lidraughts, AFrisianFenCountsKingMovesBlackFirst) {
  const std::string pieces = "W:W33,K47:BK4,12:H2:F31:";
  EXPECT_THAT(clean(game("40", pieces + "+0+347", "31. 47-41")),
              AllOf(HasSubstr("move 31 (White)"), HasSubstr("three moves in a row")));
  EXPECT_THAT(clean(game("40", pieces + "+304+0", "31. 47-41 4-9")),
              AllOf(HasSubstr("move 31 (Black)"), HasSubstr("three moves in a row")));
  EXPECT_THAT(clean(game("40", pieces + "+14+247", "31. 47-41 4-9")),
              HasSubstr("\"W:W33,K47:BK4,12:+14+247\""));
  EXPECT_THAT(clean(game("40", pieces + "+0+0", "")), HasSubstr("\"W:W33,K47:BK4,12\""));
  EXPECT_THAT(clean(game("40", pieces + "+9", "")), HasSubstr("should count the king moves"));
  EXPECT_THAT(clean("[FEN \"" + pieces + "+0+0\"]"), HasSubstr("[GameType \"40\"]"));
}

TEST(PlayStrategy, EnglishInLettersIsTheSameGameAsInNumbers) {
  EXPECT_EQ(clean("[P1 \"ann\"][P2 \"bob\"][P1Elo \"1500\"][Variant \"American/English\"]"
                  "1. c3-d4 (1. e3-f4 {not a3-b4} d6-c5) f6-e5 2. d4xf6 1-0"),
            clean("[Black \"ann\"][White \"bob\"][BlackElo \"1500\"][Variant \"American/English\"]"
                  "[Result \"1-0\"][GameType \"21\"] 1. 11-15 (1. 10-14 {not a3-b4} 23-19) 22-18 2. 15x22"));
}

TEST(PlayStrategy, AnEnglishFenCallsTheFirstMoverW) {
  for (const std::string fen : {"W:Wc3:Bh8", "W:W22:B4"}) {
    EXPECT_THAT(clean("[P1 \"ann\"][Variant \"American/English\"][FEN \"" + fen + "\"] 1. c3-d4"),
                AllOf(HasSubstr("\"B:W29:B11\""), HasSubstr("1. 11-15")));
  }
}

TEST(PlayStrategy, PoolAndPortugueseAreTurnedFromTheRussianBoard) {
  const std::string moves = "1. c3-d4 f6-e5 2. d4xf6 1-0";
  for (const std::string tags :
       {R"([P1 "ann"][Variant "Pool"])", R"([P1 "ann"][GameType "27"][Variant "Pool"])"}) {
    EXPECT_THAT(clean(tags + moves),
                AllOf(HasSubstr("[Black \"ann\"]"), HasSubstr("[GameType \"23\"]"),
                      HasSubstr("[Result \"1-0\"]"), HasSubstr("1. 11-15 22-18 2. 15x22")));
  }
  for (const std::string& written : {moves, std::string{"1. 22-18 11-15 2. 18x11"}}) {
    EXPECT_THAT(clean("[P1 \"ann\"][GameType \"31\"][Variant \"Portuguese\"]" + written),
                AllOf(HasSubstr("[White \"ann\"]"), HasSubstr("[GameType \"24\"]"),
                      HasSubstr("1. 10-14 23-19 2. 14x23")));
  }
}

TEST(ItalianTags, GetTheirStandardNames) {
  EXPECT_EQ(clean("[Dati \"Coppa\"][Sede \"Roma\"][Data \"03/04/2005\"][Anno \"2005\"][Turno \"2\"]"
                  "[BIANCO \"anna\"][Nero \"bruno\"][Risultato \"0-1\"][GameType \"22\"] 1. 22-19"),
            clean("[Event \"Coppa\"][Site \"Roma\"][Date \"2005.04.03\"][Anno \"2005\"][Round \"2\"]"
                  "[White \"anna\"][Black \"bruno\"][Result \"0-1\"][GameType \"22\"] 1. 22-19"));
  EXPECT_THAT(clean("[Nero \"bruno\"][Anno \"2005\"] 1. 32-28"), HasSubstr("[Date \"2005\"]"));
}

TEST(ItalianTags, TakeNoNameThatIsInUseAndNoEnglishWord) {
  EXPECT_THAT(clean("[White \"ann\"][Bianco \"anna\"] 1. 32-28"),
              HasSubstr("[White \"ann\"]\n[Bianco \"anna\"]"));
  EXPECT_THAT(clean("[Data \"7\"] 1. 32-28"), HasSubstr("[Data \"7\"]"));
}

TEST(PlayStrategy, TheHopsOfACaptureAreOneMoveAndItsNotesKeepTheirPlaces) {
  const std::string fen = "W:W33,45:B28,17,5";
  EXPECT_EQ(clean(game("20", fen, "1. 33x22 {a} 22x11 {b} 5-10! 2. 45-40 {c}")),
            clean(game("20", fen, "1. 33x11 {a} {b} 5-10! 2. 45-40 {c}")));
  EXPECT_THAT(clean(game("20", fen, "1. 33x22 5-10")), HasSubstr("must go on"));
  EXPECT_THAT(clean(game("20", fen, "1. 33x22 22x11 5_10")), HasSubstr("move 1 (Black)"));
  EXPECT_THAT(clean(game("20", "W:WK48:B17,24,28,42", "48x37 37x19 19x30")), HasSubstr("48x37x19x30"));
}

TEST(GameType, ItsAttributesNameTheNotation) {
  const std::string english = clean(game("21", "", "1. 11-15 23-19"));
  EXPECT_EQ(clean(game("21,B,8,8,N1,0", "", "1. 11-15 23-19")), english);
  EXPECT_EQ(clean(game("21,B,8,8,A0,0", "", "1. c3-d4 d6-c5")), english);
  EXPECT_EQ(clean(game("21,B,8,8,N2,0", "", "1. 22-18 10-14")), english);
  EXPECT_EQ(clean(game("21,B,8,8,N2,1", "", "1. 23-19 11-15")), english);
  EXPECT_EQ(clean(game("20,W,10,10,A0,0", "W:Wi9:Bb10", "1. i9-j10 b10-a9")),
            clean(game("20", "W:W10:B1", "1. 10-5 1-6")));
  EXPECT_EQ(clean(game("25,W,8,8,N1,0", "W:W1-3:B32", "1. 1-6")),
            clean(game("25", "W:Wc1,e1,g1:Bb8", "1. g1-f2")));
  EXPECT_THAT(clean("[White \"ann\"]" + game("21,W,8,8,A0,0", "W:Wc3:Bh8", "1. c3-d4")),
              AllOf(HasSubstr("[Black \"ann\"]"), HasSubstr("\"B:W29:B11\"")));
}

TEST(GameType, TheStandardsLongFormsAreOurOwnNotation) {
  for (const auto& [type, fen, move] : std::to_array<std::array<std::string, 3>>({
           {"22,W,8,8,N2,1", "W:W22:B1", "22-19"},
           {"23,B,8,8,N1,0", "B:W32:B9", "9-14"},
           {"24,W,8,8,N1,1", "W:W12:B32", "12-15"},
           {"28,W,8,8,N1,1", "W:W12:B32", "12-15"},
           {"29,W,8,8,A0,0", "W:Wc3:Bh8", "c3-d4"},
           {"31,B,8,8,N2,0", "B:W1:B25", "25-22"},
           {"41,W,10,8,A0,0", "W:Wi3:Bj8", "i3-j4"},
       })) {
    const std::string plain = clean(game(type.substr(0, 2), fen, ""));
    EXPECT_THAT(plain, HasSubstr('"' + fen + '"'));
    EXPECT_EQ(clean(game(type, fen, "")), plain);
    EXPECT_EQ(clean(game(type.substr(0, type.size() - 2), fen, "")), plain);
    EXPECT_THAT(clean(game(type, fen, move)), HasSubstr("1. " + move + " *"));
  }
}

TEST(GameType, AnotherFormOfPoolOrAnotherBoardIsRefused) {
  for (const char* type : {"23,W,8,8,A0,0", "23,B,8,8,A1,1", "23,W,8,8,A1,1"})
    EXPECT_THAT(clean(game(type, "", "1. c3-d4")), HasSubstr("only the American one"));
  EXPECT_THAT(clean(game("41,W,10,10,A0,0", "", "")), HasSubstr("Spantsiretti has a board of 10 by 8"));
}

TEST(GameType, ANumberOrANameOfAnotherProgramFindsItsVariant) {
  const auto variant = [](const std::string& type, const std::string& name) {
    const Entry entry = read_all("[Variant \"" + name + "\"]" + game(type, "", "*")).at(0);
    EXPECT_FALSE(entry.error) << type << name;
    EXPECT_THAT(entry.warnings, ElementsAre()) << type << name;
    return rules_of(entry.record.variant).id;
  };
  EXPECT_EQ(variant("28", ""), "spanish");
  EXPECT_EQ(variant("42", ""), "diagonal");
  EXPECT_EQ(variant("43", ""), "simple");
  EXPECT_EQ(variant("44", ""), "armenian");
  EXPECT_EQ(variant("45", ""), "killer");
  EXPECT_EQ(variant("", "Portuguese draughts"), "spanish");
  EXPECT_EQ(variant("", "American Pool Checkers"), "pool");
  EXPECT_EQ(variant("25,W,8,8,A0,0", "poddavki"), "giveaway");
  EXPECT_EQ(variant("27", ""), "canadian");
  EXPECT_EQ(variant("31", ""), "thai");
  for (const Variant each : all_variants) {
    EXPECT_EQ(variant("", std::string{rules_of(each).name}), rules_of(each).id);
    EXPECT_EQ(variant("99", std::string{rules_of(each).id}), rules_of(each).id);
  }
}

TEST(GameType, AttributesThatTheMovesDoNotFollowAreOverruled) {
  EXPECT_EQ(clean(game("21,W,8,8,N2,0", "", "1. 11-15")), clean(game("21", "", "1. 11-15")));
  EXPECT_THAT(clean(game("25,W,10,8,A0,0", "", "1. c3-d4")), HasSubstr("Russian has a board of 8 by 8"));
}

TEST(GameType, EverySquareHasOneNameInEveryNotation) {
  for (const Variant variant : all_variants) {
    for (unsigned bits = 0; bits < 16; ++bits) {
      const SquareNames names{variant, {(bits & 4) != 0, static_cast<Corner>(bits & 3), (bits & 8) != 0}};
      for (const Square square : SquaresOf{rules_of(variant).board.squares()}) {
        const std::string name = names.name(square);
        std::string_view text = name;
        ASSERT_EQ(*names.take(text), square) << rules_of(variant).id << ' ' << bits << ' ' << name;
      }
    }
  }
}

TEST(ShortNotation, GivesOnlyTheFileThatAPieceComesFrom) {
  const std::string full = clean("1. c3-d4 f6-e5 2. d4:f6 g7:e5");
  EXPECT_EQ(clean("1. cd4 fe5 2. d:f6 g:e5"), full);
  EXPECT_EQ(clean("1.CD4 FE5 2.DF6 GxE5"), full);
  EXPECT_EQ(clean("1. \u0441d4 f\u04355 2. df6 g7:e5"), full);
  EXPECT_THAT(clean("1. cd4 (1. cb4! ba5) fg5"), HasSubstr("1. c3-d4 (1. cb4! ba5) 1... f6-g5"));
}

TEST(ShortNotation, IsSettledByTheRestOfTheGameOrRefused) {
  const std::string fen = "W:WKc3,Kc5:Bh6";
  EXPECT_THAT(clean(game("25", fen, "1. cd4")), AllOf(HasSubstr("c3-d4"), HasSubstr("c5-d4")));
  EXPECT_THAT(clean(game("25", fen, "1. cd4 hg5 2. c5-b6")), HasSubstr("1. c3-d4"));
  EXPECT_THAT(clean(game("25", "", "1. cf4")), HasSubstr("no piece on the c-file that can go to f4"));
  EXPECT_THAT(clean(game("25", "", "1. cd4 fe5 2. ab4")), HasSubstr("A capture is compulsory: d4xf6"));
}

TEST(BareFens, AreAGameEachWithTheMovesThatFollow) {
  std::vector<std::string> ends;
  for (const Entry& entry : read_all("Problem 1\nW:W31-33:B1\nProblem 2\n\"B:W40, 41:B2.\" {easy}\n1... 2-7\n"
                                     "W:W45:B3\n\n[Event \"x\"]\nW:W44:B4\n1. 44-40 *\nW:W43:B5")) {
    ends.push_back(entry.error ? entry.error->message
                               : write_fen(entry.record.variant, entry.final_position));
  }
  EXPECT_THAT(ends, ElementsAre("W:W31,32,33:B1", "W:W40,41:B7", "W:W45:B3", "B:W40:B4", "W:W43:B5"));
}

TEST(Messages, UseTheFilesOwnNotation) {
  EXPECT_EQ(clean(game("21,B,8,8,A0,0", "", "1. c3-d4 f6-e5 2. a3-b4")),
            "Game 1, move 2 (Black), \"a3-b4\": A capture is compulsory: d4xf6.");
  EXPECT_THAT(clean(game("25", "", "1. 22-18 11-15 2. 21-17")), HasSubstr("compulsory: 18x11."));
  EXPECT_THAT(clean(game("25", "W:W22,22:B1", "")), HasSubstr("Square 22 is listed twice"));
}

TEST(Messages, CountMovesAsAScoreSheetDoes) {
  const std::string text = game("20", "B:W31:B1", "12... 1-7 13. 31-25");
  EXPECT_THAT(clean(text), HasSubstr("move 13 (White)"));
  EXPECT_EQ(read_all(text).at(0).error->ply, 2);
  EXPECT_THAT(clean(game("20", "", "1. 32_28 19-23 2. 28x19")), HasSubstr("move 1 (White)"));
}

TEST(Messages, SayThatAFenBeginsWithTwoSides) {
  for (const char* fen : {"W:B:W31,32:B1,2", "W:W:W31,32:B1,2"})
    EXPECT_THAT(clean(game("20", fen, "")), HasSubstr("begins with two sides"));
  EXPECT_THAT(clean(game("20", "W:B:W31", "")), HasSubstr("\"W:W31:B\""));
}

TEST(VariantTag, AnUnknownOneIsRefusedBesideAnyGameType) {
  EXPECT_THAT(clean("[Variant \"Lasca\"]" + game("20", "", "1. 32-28")),
              HasSubstr("Variant tag: The variant \"Lasca\" is not supported"));
  EXPECT_THAT(clean("[Variant \"From Position\"]" + game("99", "", "1. 32-28")), HasSubstr("1. 32-28 *"));
}

TEST(VariantTag, OneThatContradictsTheGameTypeIsAWarning) {
  const Entry entry = read_all("[Variant \"Giveaway\"]" + game("20", "", "1. 32-28")).at(0);
  EXPECT_EQ(entry.record.variant, Variant::international);
  EXPECT_THAT(entry.warnings,
              ElementsAre(HasSubstr("says Giveaway, but the GameType tag says International")));
}

TEST(VariantTag, AStoredGameKeepsItsVariantBesideTheTagOfAnother) {
  const Entry entry = read_all(write_game({.tags = {{"Variant", "Killer"}}})).at(0);
  EXPECT_EQ(entry.record.variant, Variant::international);
  EXPECT_EQ(find_tag(entry.record.tags, "OriginalVariant"), "Killer");
}

TEST(VariantTag, AGameThatWasStoredWithAnUnknownOneIsWrittenSoThatItReadsBack) {
  EXPECT_THAT(clean(write_game({.tags = {{"Variant", "Keller"}}})),
              HasSubstr("[OriginalVariant \"Keller\"]"));
}

}  // namespace
}  // namespace crownhead::rules::pdn
