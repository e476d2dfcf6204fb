// Files that name no variant: which one each game gets, and what is said of a doubt.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "rules/pdn/writer.hpp"
#include "tests/pdn/samples.hpp"

namespace crownhead::rules::pdn {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using enum Variant;

const std::string italian_game =
    "1. 22-19 10-14 2. 19x10 5x14 3. 26-22 1-5 4. 23-20 12-15 5. 20-16 5-10 6. 28-23 10-13 *\n";
/// In these, White passes over a backward capture that Russian has.
const std::string czech_only = "[FEN \"W:Wa1,e5:Bd4,h8\"] 1. e5-f6 *\n";
const std::string czech_only_too = "[FEN \"W:Wa1,e5:Bf4,h8\"] 1. e5-d6 *\n";
const std::string russian_only = "[FEN \"W:Wa1,e5:Bd4,h8\"] 1. e5xc3 *\n";
const std::string russian_or_czech = "1. c3-d4 f6-g5 *\n";

/// For each game its variant, and after that its error or its warnings.
std::vector<std::string> readings(const std::string& file) {
  std::vector<std::string> found;
  for (const Entry& entry : read_all(file)) {
    std::string& line = found.emplace_back(rules_of(entry.record.variant).id);
    if (entry.error) line += " error: " + entry.error->message;
    for (const std::string& warning : entry.warnings) line += " warning: " + warning;
  }
  return found;
}

std::string moves_alone(const Record& record) {
  const std::string written = write_game(record);
  return written.substr(written.find("\n\n"));
}

/// Whether one of the variants that come first can read the game.
bool fits_usual_variant(const std::string& game) {
  return std::ranges::any_of(
      std::array{international, english, frisian, canadian, russian, brazilian, turkish},
      [&](Variant variant) { return !read_all(game, {.variant = variant}).at(0).error; });
}

TEST(VariantGuess, AFileOfWholeGamesFindsEveryVariantThatIsGuessed) {
  std::mt19937 random{3};
  for (const Variant variant :
       {italian, spanish, pool, czech, thai, spantsiretti, armenian, dameo, frysk, diagonal}) {
    std::vector<std::string> games;
    std::string file;
    for (int i = 0; i < 20; ++i) file += games.emplace_back(moves_alone(random_game(variant, random)));
    const auto entries = read_all(file);
    ASSERT_EQ(entries.size(), games.size());
    int found = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
      EXPECT_FALSE(entries[i].error) << games[i];
      EXPECT_EQ(entries[i].record.variant == variant, !fits_usual_variant(games[i])) << games[i];
      found += entries[i].record.variant == variant ? 1 : 0;
    }
    EXPECT_GE(found, 5) << rules_of(variant).id;
  }
}

TEST(VariantGuess, OneItalianGameIsEnoughEvenAmongOthers) {
  EXPECT_THAT(readings(italian_game), ElementsAre("italian"));
  EXPECT_THAT(readings("1. 34-30 *\n1. 33-29 *\n" + italian_game),
              ElementsAre("international", "international", "italian"));
}

TEST(VariantGuess, AFurtherVariantIsNoRivalOfAUsualOne) {
  EXPECT_THAT(readings("1. 11-15 *"), ElementsAre("english"));
  EXPECT_THAT(readings("1. 22-18 *"), ElementsAre("russian"));
  EXPECT_THAT(readings(russian_or_czech), ElementsAre("russian"));
  EXPECT_THAT(readings("1. a3-a4 *"), ElementsAre("turkish"));
  EXPECT_THAT(readings("[FEN \"W:W46-50:B1-5\"] 1. 46-41 *"), ElementsAre("international"));
}

TEST(VariantGuess, AFurtherVariantNeverOutvotesAUsualOneButIsNamed) {
  const auto doubted = AllOf(StartsWith("russian warning"), HasSubstr("more of the file fits Czech"));
  EXPECT_THAT(readings(russian_or_czech + czech_only + czech_only_too + "[Round \"4\"] *"),
              ElementsAre(doubted, "czech", "czech", doubted));
}

TEST(VariantGuess, ASlipInAUsualFileStaysAnError) {
  const auto refused = AllOf(StartsWith("russian error"), HasSubstr("A capture is compulsory: e5xc3"));
  EXPECT_THAT(readings(russian_only + czech_only), ElementsAre("russian", refused));
  EXPECT_THAT(readings("1. 9-14 *\n1. 12-15 *"), ElementsAre("english", StartsWith("english error")));
}

TEST(VariantGuess, AMissedCaptureDoesNotMoveAGameToAnotherBoard) {
  EXPECT_THAT(readings("1. c3-d4 f6-e5 2. e3-f4 *"),
              ElementsAre(AllOf(StartsWith("russian error"), HasSubstr("d4xf6"))));
}

TEST(VariantGuess, LittleEvidenceForAFurtherVariantIsAWarning) {
  EXPECT_THAT(readings(czech_only), ElementsAre(AllOf(StartsWith("czech warning"), HasSubstr("wrong move"))));
  EXPECT_THAT(readings("[FEN \"W:Wi3:Bj8\"] *"), ElementsAre(StartsWith("spantsiretti warning")));
}

TEST(VariantGuess, TwoFurtherVariantsThatEndDifferentlyAreAnError) {
  EXPECT_THAT(readings("1. d3-e4 *"), ElementsAre(HasSubstr("fits both Armenian and Dameo")));
}

TEST(VariantGuess, AWrongMoveIsReportedInTheVariantOfItsGameOrItsFile) {
  std::string slip = italian_game;
  slip.replace(slip.find("10-13"), 5, "10-12");
  EXPECT_THAT(readings(slip), ElementsAre(StartsWith("italian error: Game 1, move 6 (Black)")));
  EXPECT_THAT(readings(italian_game + "1. 22-16 *"),
              ElementsAre("italian", AllOf(StartsWith("italian error"), HasSubstr("22-18"))));
  EXPECT_THAT(readings("1. 32-28 19-28"),
              ElementsAre(HasSubstr("fits none, so it is read as International")));
}

}  // namespace
}  // namespace crownhead::rules::pdn
