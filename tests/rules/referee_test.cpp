// What people write, and what the referee answers: FEN, moves, refusals and draw counts.
#include <gmock/gmock.h>

#include "rules/fen.hpp"
#include "rules/game.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/perft.hpp"
#include "rules/quote.hpp"
#include "rules/square_names.hpp"

namespace crownhead::rules {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using enum Variant;

/// The FEN as it is written back, or the reason why it is refused.
std::string reread(Variant variant, std::string_view fen) {
  const auto position = read_setup(variant, fen);
  return position ? write_fen(variant, *position) : position.error().message;
}

Game game_from(Variant variant, std::string_view fen, std::initializer_list<std::string_view> moves = {}) {
  Game game = *Game::from(variant, *read_setup(variant, fen));
  for (const auto move : moves) EXPECT_FALSE(game.play(move)) << move;
  return game;
}

/// The move as the referee spells it, or the reason why it is refused.
std::string answer(Variant variant, std::string_view fen, std::string_view move) {
  const auto path = game_from(variant, fen).find(move);
  return path ? spell(variant, *path) : path.error().message;
}

TEST(Fen, IsReadAsPeopleWriteIt) {
  for (const auto* fen :
       {"W:W31-33,K46-47:B1-3", "W:B3,2,1:WK47,K46,33,32,31.", " w : w31, 32, 33, k46-k47 : b01-03 ",
        "\"W:W31-33,K46,K47,:B1-3\"", "W:W31-33,K46-47:B1-3:H0:F1\r\n"}) {
    EXPECT_EQ(reread(international, fen), "W:W31,32,33,K46,K47:B1,2,3") << fen;
  }
  EXPECT_EQ(reread(russian, "W:WB2,A3,Ka1:Bb8"), "W:WKa1,a3,b2:Bb8");
  EXPECT_EQ(reread(russian, "W:W29,21:B1"), "W:Wa1,a3:Bb8");
  EXPECT_EQ(reread(international, "B:W19:B"), "B:W19:B");
}

TEST(Fen, ARefusalNamesTheCause) {
  EXPECT_THAT(reread(international, "W:W31,31,57:B1"), HasSubstr("Square 31 is listed twice"));
  EXPECT_THAT(reread(international, "W:W31:B31"), HasSubstr("Square 31 is listed twice"));
  EXPECT_THAT(reread(international, "W:W57:B1"), HasSubstr("no square \"57\""));
  EXPECT_THAT(reread(international, "W:W99999999999999999999:B1"), HasSubstr("no square"));
  EXPECT_THAT(reread(international, "W:W3 1:B2"), HasSubstr("comma"));
  EXPECT_THAT(reread(international, "W:W33-31:B1"), HasSubstr("runs backward"));
  EXPECT_THAT(reread(international, "W:W31:W32"), HasSubstr("listed twice"));
  EXPECT_THAT(reread(international, "W:W3:B20"), HasSubstr("man on 3 stands on its crowning row"));
  EXPECT_THAT(reread(international, "W:W30-50:B1"), HasSubstr("at most 20"));
  EXPECT_THAT(reread(international, "W:W:B"), HasSubstr("no pieces"));
  EXPECT_THAT(reread(international, "rnbqkbnr/pppppppp/8/8"), HasSubstr("side to move"));
  EXPECT_THAT(reread(russian, "W:Wa2:Bb8"), HasSubstr("dark squares"));
}

TEST(Fen, BlackMovesFirstInEnglish) { EXPECT_THAT(reread(english, ""), testing::StartsWith("B:W21,")); }

TEST(Notation, AnySeparatorAndSpacingMeansTheSameMove) {
  for (const auto* move : {"32-28", "32–28", "32x28", "32×28", "32:28", " 32 - 28 ", "032-028", "32 28"}) {
    EXPECT_EQ(answer(international, "", move), "32-28") << move;
  }
  for (const auto* move : {"c3-d4", "C3-D4", "c3d4", "22-18"})
    EXPECT_EQ(answer(russian, "", move), "c3-d4") << move;
}

TEST(Notation, WhatIsNoMoveIsRefusedWithAnExample) {
  for (const auto* move : {"", "32", "32-", "-28", "32--28", "castle", "32-28!"}) {
    EXPECT_THAT(answer(international, "", move), HasSubstr("like 32-28")) << move;
  }
  std::string endless = "1";
  for (int i = 0; i < 100; ++i) endless += "x1";
  EXPECT_THAT(answer(international, "", endless), HasSubstr("not a move"));
}

TEST(Notation, AShortCaptureMustFitOneMove) {
  const auto* fen = "W:WK48:B17,24,28,42";
  EXPECT_THAT(answer(international, fen, "48x30"), AllOf(HasSubstr("48x37x19x30"), HasSubstr("48x26x8x30")));
  EXPECT_EQ(game_from(international, fen).find("48x30").error().kind, Fault::Kind::ambiguous);
  EXPECT_EQ(answer(international, fen, "48x19x30"), "48x37x19x30");
  EXPECT_THAT(answer(english, "B:W14,15,22,23:B10", "10x26"),
              AllOf(HasSubstr("10x17x26"), HasSubstr("10x19x26")));
}

TEST(Notation, AnExactPathWinsOverTheShortFormOfALongerCapture) {
  const auto game = game_from(russian, "W:WKa3:Bb2,c3,d2,d4,d6", {"a3xe7"});
  EXPECT_EQ(write_fen(russian, game.position()), "B:WKe7:Bb2,c3,d2,d4");
}

TEST(Refusal, SaysWhyAMoveIsIllegal) {
  EXPECT_EQ(answer(international, "W:W28,45:B23", "45-40"), "A capture is compulsory: 28x19.");
  EXPECT_EQ(answer(international, "W:W31,35:B18,27,K30", "35x24"),
            "A longer capture exists, and you must take 2 pieces: 31x22x13.");
  EXPECT_THAT(answer(international, "W:W31:B18,27", "31x22"),
              AllOf(HasSubstr("go on"), HasSubstr("31x22x13")));
  EXPECT_EQ(answer(international, "", "28-23"), "There is no piece on 28.");
  EXPECT_EQ(answer(international, "", "19-23"), "The piece on 19 belongs to the other side.");
  EXPECT_EQ(answer(international, "", "37-32"), "Square 32 is occupied.");
  EXPECT_EQ(answer(international, "W:W28:B1", "28-32"), "A man cannot move backward.");
  EXPECT_THAT(answer(international, "", "32-23"), HasSubstr("It can play 32-27 or 32-28"));
}

TEST(Refusal, ExplainsTheFrisianRules) {
  EXPECT_THAT(answer(frisian, "W:W31,35:B27,K30", "31x22"), HasSubstr("more valuable"));
  EXPECT_THAT(answer(frisian, "W:W35,K47:B30,41", "35x24"), HasSubstr("a king must do the capturing"));
  const auto game = game_from(frisian, "W:W45,K46:B3,5", {"46-41", "3-8", "41-47", "8-12", "47-36", "12-17"});
  EXPECT_THAT(game.find("36-41").error().message, HasSubstr("three moves in a row"));
}

TEST(Refusal, WeighsFrisianCapturesAndDoesNotCountThem) {
  EXPECT_EQ(answer(frisian, "W:W31,35:B27,K30", "31x22"),
            "A more valuable capture exists, as a king is worth just under two men. You must take 1 king, "
            "not 1 man: 35x24.");
  EXPECT_THAT(answer(frisian, "W:W31,35:B18,27,K30", "35x24"), HasSubstr("You must take 2 men, not 1 king"));
}

TEST(Refusal, NamesTheRuleForAPartOfACaptureOrOneThatGoesTooFar) {
  EXPECT_THAT(answer(international, "W:W36,45:B19,29,31,22,40", "36x27"),
              HasSubstr("you must take 3 pieces"));
  EXPECT_THAT(answer(international, "W:WK46:B22,37", "46x32"), HasSubstr("must land where it can go on"));
  EXPECT_THAT(answer(english, "B:W26,27:B22", "22x31x24"), HasSubstr("crowned ends its move: 22x31"));
}

TEST(Refusal, NamesEachOfTheFourItalianSteps) {
  EXPECT_THAT(answer(italian, "W:WK22:B10,18,K27", "22x31"), HasSubstr("you must take 2 pieces"));
  EXPECT_EQ(answer(italian, "W:WK29,32:B26,28", "32x23"),
            "When both can take as many pieces, a king must capture before a man: 29x22.");
  EXPECT_THAT(answer(italian, "W:WK23:B19,K28", "23x14"), HasSubstr("takes more kings: 23x32"));
  EXPECT_THAT(answer(italian, "W:WK30:B18,19,K26,27", "30x23x14x21x30"),
              HasSubstr("meets a king sooner: 30x21x14x23x30"));
  EXPECT_EQ(answer(italian, "W:W30:BK26", "30x21"),
            "A man cannot capture a king, and the piece on 26 is one.");
  EXPECT_THAT(answer(italian, "W:W30:BK20,27", "30x23x16"), HasSubstr("the piece on 20 is one"));
}

TEST(Refusal, NamesTheRuleThatAVariantDoesNotShareWithItsRelatives) {
  EXPECT_THAT(answer(spanish, "W:W11:BK14,15", "11x20"), HasSubstr("takes more kings"));
  EXPECT_EQ(answer(spanish, "W:W11:B7,14", "11x4"), "A man cannot capture backward.");
  EXPECT_THAT(answer(spanish, "W:W23:B26,27", "23x30x21"), HasSubstr("crowned ends its move: 23x30"));
  EXPECT_EQ(answer(czech, "W:Wa3,Kh6:Bb4,b6,g7", "a3xc5xa7"), "A king must capture before a man: h6xf8.");
  EXPECT_THAT(answer(thai, "W:WK4:B15", "4x25"),
              HasSubstr("land right behind the piece that it jumps, here the one on 15"));
  EXPECT_THAT(answer(killer, "W:WK46:BK28", "46x5"), HasSubstr("must stop right behind it"));
  EXPECT_THAT(answer(killer, "W:WK50:B16,19,K39", "50x22"), HasSubstr("must land where it can go on"));
  EXPECT_THAT(answer(armenian, "W:Wd4:Be5", "d4xf6"), HasSubstr("never diagonally"));
  EXPECT_THAT(answer(armenian, "W:WKd4:Bd2,d6", "d4xd7xd1"), HasSubstr("cannot turn straight back"));
  EXPECT_THAT(answer(dameo, "W:Wa2:Bh8", "a2-b2"), HasSubstr("cannot move sideways"));
  EXPECT_THAT(answer(dameo, "W:Wa1,Ka2:Bh8", "a1-a3"), HasSubstr("a king is no part of one"));
  EXPECT_THAT(answer(frysk, "W:W32:B22,K33", "32x12"), HasSubstr("more valuable"));
}

TEST(Fen, KeepsToTheSquaresAndPiecesOfItsVariant) {
  EXPECT_EQ(reread(spanish, "W:W12,K1-3:B32,21"), "W:WK1,K2,K3,12:B21,32");
  EXPECT_EQ(reread(spantsiretti, "W:Wj2,a1:BKj8"), "W:Wa1,j2:BKj8");
  EXPECT_THAT(reread(spantsiretti, "W:Wb10:Bj8"), HasSubstr("from a1 to j8"));
  EXPECT_EQ(reread(simple, "W:Wd8:Bh6"), "W:Wd8:Bh6");
  EXPECT_EQ(reread(simple, "W:WKd8:Bh6"), "Simple has no kings, but the piece on d8 is one.");
  EXPECT_THAT(reread(thai, "W:W30:B20"), HasSubstr("man on 30 stands on its crowning row"));
}

TEST(Notation, EachVariantsUsualNamingGivesItsOwnNames) {
  for (const Variant variant : all_variants) {
    const SquareNames names{variant};
    for (const Square square : SquaresOf{rules_of(variant).board.squares()}) {
      EXPECT_EQ(names.name(square), square_name(variant, square)) << rules_of(variant).id;
      EXPECT_EQ(names.numbered(square_number(variant, square)), square) << rules_of(variant).id;
    }
  }
}

TEST(Variant, IsFoundByItsIdOrItsAlias) {
  for (const Variant variant : all_variants) {
    EXPECT_EQ(find_variant(rules_of(variant).id), variant);
    EXPECT_EQ(rules_of(find_variant(rules_of(variant).family).value()).family, rules_of(variant).family);
  }
  EXPECT_EQ(find_variant("portuguese"), spanish);
  EXPECT_FALSE(find_variant(""));
}

TEST(WorkLimit, MorePlainMovesThanAListHoldsArePlayableButNotCounted) {
  const auto* fen = "W:WKa1-h1,Ka8-h8,Ka2,Ka3,Ka4,Ka5,Ka6,Ka7,Kh2,Kh3,Kh4,Kh5,Kh6,Kh7:B";
  const Position position = *read_fen(dameo, fen, most_pieces_a_side);
  EXPECT_EQ(Game::from(dameo, position)->legal().size(), 288U);
  EXPECT_EQ(perft(dameo, position, 1).error().kind, Fault::Kind::too_complex);
}

TEST(WorkLimit, AMoveWithThousandsOfPathsIsPlayable) {
  Game game = game_from(canadian, "W:WK1:B8-12,20-24,32-36,44-48,56-60");
  EXPECT_EQ(game.legal().size(), 2592U);
  ASSERT_EQ(one_path_for_each_move(game.legal()).size(), 1U);
  EXPECT_FALSE(game.play(game.legal().back()));
}

TEST(WorkLimit, RefusesASetUpAndTheMoveThatLeadsThere) {
  const auto* crowded = ":WK1:B8-12,20-24,32-36,44-48,56-60";
  EXPECT_EQ(Game::from(canadian, *read_fen(canadian, std::string{"W"} + crowded), 1000).error().kind,
            Fault::Kind::too_complex);
  Game game = *Game::from(canadian, *read_fen(canadian, std::string{"B"} + crowded), 1000);
  const auto legal_before = game.legal().size();
  EXPECT_THAT(game.play("60-66").value().message, HasSubstr("1000 steps"));
  EXPECT_EQ(game.ply(), 0);
  EXPECT_EQ(game.legal().size(), legal_before);
}

TEST(DrawIn, CountsDownTheNearestLimit) {
  EXPECT_FALSE(Game{international}.draw_in());
  EXPECT_EQ(game_from(international, "W:WK48,45:BK3,6", {"48-42"}).draw_in()->plies, 49);
  EXPECT_EQ(game_from(english, "B:WK32:BK1", {"1-6"}).draw_in()->plies, 79);
  Game game = game_from(international, "W:WK48,K49,K50:BK3", {"50-44"});
  EXPECT_EQ(game.draw_in()->plies, 31);
  EXPECT_EQ(game.draw_in()->reason, Reason::endgame_limit);
  ASSERT_FALSE(game.play("3-14"));
  EXPECT_EQ(game.draw_in()->plies, 10);
  game.take_back_to(1);
  EXPECT_EQ(game.draw_in()->plies, 31);
}

TEST(Game, AFirstPositionCanBeOverAlready) {
  EXPECT_EQ(game_from(international, "B:W19:B").outcome(), (Outcome{Result::white, Reason::no_pieces}));
  EXPECT_EQ(game_from(antidraughts, "B:W19:B").outcome(), (Outcome{Result::black, Reason::no_pieces}));
  EXPECT_EQ(game_from(breakthrough, "W:WK19:B1").outcome(), (Outcome{Result::white, Reason::first_king}));
}

TEST(Quote, KeepsTextHarmlessAndShort) {
  EXPECT_EQ(quote("32×23"), "\"32×23\"");
  EXPECT_EQ(quote("a\n\x1b[2J\xff\xc2\x9b\xed\xa0\x80"), "\"a??[2J?????\"");
  EXPECT_EQ(quote(std::string(100, 'a')), "\"" + std::string(40, 'a') + "…\"");
}

}  // namespace
}  // namespace crownhead::rules
