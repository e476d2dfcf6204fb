#include "db/accounts.hpp"

#include <gmock/gmock.h>

#include "db/account_name.hpp"
#include "db/games.hpp"
#include "db/players.hpp"
#include "db/ratings.hpp"
#include "server/features/accounts/credentials.hpp"
#include "tests/archive/scratch_archive.hpp"

namespace crownhead::db {
namespace {

using rules::Result;
using rules::Side;
using rules::Variant;
using server::name_fault;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Glicko, GivesTheWorkedExampleOfGlickmansPaper) {
  const std::array<Encounter, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const Glicko after = after_games({1500, 200, 0.06}, games, 0.5);
  // The paper rounds as it goes.
  EXPECT_NEAR(after.rating, 1464.06, 0.02);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, AnUpsetOfAnySizeRaisesTheRatingAndTheVolatility) {
  for (const double gap : {800, 3000, 20'000}) {
    const Encounter upset{{1500 + gap, 50}, 1};
    const Glicko after = after_games({1500, 50, 0.06}, {&upset, 1}, 0.75);
    EXPECT_THAT(after.rating, testing::AllOf(testing::Gt(1510), testing::Lt(1520))) << gap;
    EXPECT_GT(after.volatility, 0.06) << gap;
  }
}

TEST(Glicko, IdlingRaisesTheDeviationUpToANewcomers) {
  EXPECT_NEAR(after_idling({1500, 200, 0.06}, 1).deviation, 200.27, 0.01);
  EXPECT_EQ(after_idling({1500, 200, 0.06}, 1e6).deviation, 350);
  EXPECT_EQ(after_idling({1500, 200, 0.06}, -5).deviation, 200);
}

TEST(AccountName, IsTheSameInAnyCase) {
  for (const auto& [one, other] : {std::pair{"Alice", "aLICE"},
                                   {"ÉLODIE", "élodie"},
                                   {"ŁUKASZ Ž", "łukasz ž"},
                                   {"ЁЛКА Ґ", "ёлка ґ"},
                                   {"ΝΊΚΟΣ", "Νίκος"},
                                   {"IŞIK İ", "ışık i"},
                                   {"NGUYỄN", "Nguye\u0302\u0303n"},
                                   {"ԱՐԱՄ", "Արամ"},
                                   {"d’Hondt", "D'hondt"},
                                   {"Anna ", "\u3000anna\u00a0"},
                                   {"علی\u200cرضا", "علیرضا"},
                                   {"WEISS", "weiß"}}) {
    EXPECT_EQ(name_key(one), name_key(other));
    EXPECT_FALSE(name_fault(one, 30));
    EXPECT_FALSE(name_fault(other, 30));
  }
  EXPECT_NE(name_key("élodie"), name_key("elodie"));
}

TEST(AccountName, IsRefusedWithTheReason) {
  for (const auto& [name, reason] : {std::pair{"a", "from 2 to 30"},
                                     {"a234567890123456789012345678901", "from 2 to 30"},
                                     {"<b>", "may have"},
                                     {"a/b", "may have"},
                                     {"\u3164\u3164", "can be seen"},
                                     {"김\u3164", "may have"},
                                     {"al\u200dice", "may have"},
                                     {"al\u200fice", "may have"},
                                     {"\U0001d400lice", "may have"},
                                     {"\u0301va", "starts with"},
                                     {"\u0261uest", "pass for"},
                                     {"\uff41lice", "may have"},
                                     {"al\xff", "may have"},
                                     {"\u0430lice", "mix alphabets"},
                                     {"..", "starts with"},
                                     {"al  ice", "two spaces"},
                                     {"GUEST", "pass for"},
                                     {"Guest42", "pass for"},
                                     {"CPU level 5", "pass for"},
                                     {"c.p.u", "pass for"},
                                     {"deleted_player", "pass for"}}) {
    EXPECT_THAT(name_fault(name, 30).value().message, HasSubstr(reason)) << name;
  }
  EXPECT_FALSE(name_fault("guestbook", 30));
}

TEST(AccountName, MayBeOfAnyScript) {
  for (const char* name : {"สมชาย", "น้ำฝน", "गणेश", "ශ්\u200dරී", "ნინო", "አበበ", "ᏣᎳᎩ", "בן־דוד", "Gal·la",
                           "Ĳsbrand", "山田 たろう", "ジョン・スミス", "김민수", "Ọláyínká", "Мария 2"}) {
    EXPECT_FALSE(name_fault(name, 30)) << name;
  }
}

TEST(AccountName, HasOneLookForLookAlikes) {
  for (const auto& [one, other] : {std::pair{"pope", "\u0440\u043e\u0440\u0435"},
                                   {"Alice", "AIice"},
                                   {"Bob", "B0B"},
                                   {"emma", "ernrna"},
                                   {"Ĳs", "IJs"}}) {
    EXPECT_EQ(look_key(one), look_key(other)) << one;
    EXPECT_NE(name_key(one), name_key(other)) << one;
  }
  for (const auto& [one, other] : {std::pair{"Ali", "All"}, {"Nguyễn", "Nguyen"}, {"pupil 1", "pupil 7"}})
    EXPECT_NE(look_key(one), look_key(other)) << one;
}

class Club : public testing::Test {
 protected:
  Player enrol(const std::string& name) {
    Player player{name + "-id", name, PlayerKind::account};
    add_account(connection, {player, "hash", 0});
    return player;
  }

  GameRecord start(const Player& white, const Player& black, bool rated = true) {
    GameRecord game{.id = "game" + std::to_string(++games), .status = Status::playing};
    game.rated = rated;
    game.seats = {Seat{white}, Seat{black}};
    insert_game(connection, game);
    return game;
  }

  GameRecord finish(GameRecord game, Result result) {
    game.status = Status::over;
    game.result = result;
    update_game(connection, game);
    return game;
  }

  int points(const Player& player) { return rating_of(connection, player.id, Variant::international).value; }

  std::vector<std::string> board(Date now = date_now()) {
    std::vector<std::string> names;
    for (const Leader& leader : leaderboard(connection, Variant::international, 10, now))
      names.push_back(leader.player.name);
    return names;
  }

  ScratchArchive scratch;
  Connection& connection = scratch.connection;
  int games = 0;
  Player alice = enrol("alice");
  Player bob = enrol("bob");
};

TEST_F(Club, AGameIsRatedOnceHoweverOftenItIsStored) {
  const GameRecord over = finish(start(alice, bob), Result::white);
  EXPECT_EQ(over.seats[Side::white]->rating, (SeatRating{1500, true, 162}));
  EXPECT_EQ(over.seats[Side::black]->rating, (SeatRating{1500, true, -162}));
  EXPECT_EQ(finish(over, Result::white), over);
  EXPECT_EQ(load_game(connection, over.id), over);
  EXPECT_EQ(points(alice), 1662);
  EXPECT_THAT(ratings_of(connection, bob.id), ElementsAre(Field(&Rating::losses, 1)));
  EXPECT_EQ(rating_of(connection, alice.id, Variant::english), (SeatRating{1500, true}));
}

TEST_F(Club, ARolledBackResultLeavesNoRatingAndMayBeStoredAgain) {
  const GameRecord game = start(alice, bob);
  const auto store_and_fail = [&] {
    finish(game, Result::white);
    throw Error{"a later job failed"};
  };
  EXPECT_THROW(connection.transact(store_and_fail), Error);
  EXPECT_EQ(points(alice), 1500);
  connection.transact([&] { finish(game, Result::white); });
  EXPECT_EQ(points(alice), 1662);
}

TEST_F(Club, ACorrectedResultGivesThePointsOfTheRightOne) {
  const Player carol = enrol("carol");
  finish(start(carol, enrol("dave")), Result::black);
  GameRecord game = finish(start(alice, bob), Result::white);
  for (const Result result : {Result::draw, Result::aborted, Result::black}) {
    correct_ratings(connection, game.id, result);
    game = finish(game, result);
    if (result != Result::black) {
      EXPECT_EQ(points(alice), 1500);
    }
  }
  const auto lost_once = ElementsAre(
      testing::AllOf(Field(&Rating::wins, 0), Field(&Rating::draws, 0), Field(&Rating::losses, 1)));
  EXPECT_THAT(ratings_of(connection, alice.id), lost_once);
  EXPECT_THAT(speed_ratings_of(connection, alice.id), lost_once);
  // The deviation that the first result left is kept, so a game that is rated anew moves fewer points.
  EXPECT_THAT(points(alice), testing::AllOf(testing::Ge(points(carol)), testing::Lt(1400)));
}

TEST(Speed, GoesByTheTimeForFortyMoves) {
  using namespace std::chrono_literals;
  const auto speed = [](rules::Millis initial, rules::Millis increment) {
    return speed_of(
        rules::TimeControl{{rules::Allowance{initial, increment}, rules::Allowance{initial, increment}}});
  };
  EXPECT_EQ(speed(2min, 1s), Speed::bullet);
  EXPECT_EQ(speed(3min, 0s), Speed::blitz);
  EXPECT_EQ(speed(5min, 5s), Speed::rapid);
  EXPECT_EQ(speed(25min, 0s), Speed::classical);
  EXPECT_EQ(speed_of(rules::TimeControl{.days = 1}), Speed::correspondence);
}

TEST_F(Club, AbortedAndCasualGamesChangeNothing) {
  EXPECT_EQ(finish(start(alice, bob), Result::aborted).seats[Side::white]->rating, (SeatRating{1500, true}));
  const GameRecord casual = finish(start(alice, {"g", "Guest"}, false), Result::white);
  EXPECT_EQ(casual.seats[Side::white]->rating, (SeatRating{1500, true}));
  EXPECT_EQ(casual.seats[Side::black]->rating, std::nullopt);
  finish(start(alice, bob, false), Result::white);
  EXPECT_THAT(ratings_of(connection, alice.id), IsEmpty());
}

TEST_F(Club, GamesThatOverlapBothCount) {
  const GameRecord first = start(alice, bob);
  const GameRecord second = start(alice, bob);
  finish(second, Result::white);
  const SeatRating seat = *finish(first, Result::white).seats[Side::white]->rating;
  EXPECT_EQ(seat.value, 1500);
  EXPECT_EQ(points(alice), 1662 + *seat.change);
  EXPECT_THAT(rating_history(connection, alice.id, Variant::international, 10),
              ElementsAre(Field(&RatingPoint::game, second.id), Field(&RatingPoint::game, first.id)));
  EXPECT_THAT(rating_history(connection, alice.id, Variant::international, 1),
              ElementsAre(Field(&RatingPoint::rating, points(alice))));
}

TEST_F(Club, EstablishedRatingsLeadTheBoardUntilTheyLieIdle) {
  finish(start(alice, bob), Result::white);
  for (int i = 0; i < 20; ++i) finish(start(alice, bob), Result::draw);
  const Player dave = enrol("dave");
  finish(start(enrol("carol"), dave), Result::white);
  EXPECT_FALSE(rating_of(connection, alice.id, Variant::international).provisional);
  EXPECT_THAT(board(), ElementsAre("alice", "bob", "carol", "dave"));

  const Date later = date_now() + std::chrono::years{2};
  EXPECT_TRUE(rating_of(connection, alice.id, Variant::international, later).provisional);
  EXPECT_THAT(board(later), ElementsAre("carol", "alice", "bob", "dave"));

  set_banned(connection, alice.id, true);
  delete_account(connection, dave.id);
  EXPECT_THAT(board(), ElementsAre("bob", "carol"));
}

TEST_F(Club, DeletingAGameTakesBackItsPointsAndItsRows) {
  GameRecord first = finish(start(alice, bob), Result::white);
  const GameRecord rematch = finish(start(bob, alice), Result::white);
  first.next_game = rematch.id;
  update_game(connection, first);

  EXPECT_EQ(delete_game(connection, rematch.id), first.id);
  EXPECT_EQ(load_game(connection, first.id)->next_game, std::nullopt);
  EXPECT_EQ(points(alice), 1662);
  EXPECT_EQ(delete_game(connection, first.id), std::nullopt);
  for (const std::string table : {"games", "seat_ratings", "ratings", "listings"})
    EXPECT_EQ(connection.first<int>("SELECT count(*) FROM " + table), 0) << table;
}

TEST_F(Club, FindsPeopleButNotTheCpuOrTheDeleted) {
  const Player guest{"guest-id", "carol"};
  add_player(connection, guest);
  add_player(connection, {"cpu-1", "CPU level 1", PlayerKind::bot});
  delete_account(connection, bob.id);
  EXPECT_EQ(find_player(connection, "ALICE"), alice);
  EXPECT_EQ(find_player(connection, alice.id), alice);
  EXPECT_EQ(find_player(connection, guest.id), guest);
  for (const char* name : {"carol", "cpu-1", "bob", "bob-id"})
    EXPECT_EQ(find_player(connection, name), std::nullopt) << name;
  EXPECT_TRUE(name_is_taken(connection, guest.id, "another"));
}

TEST_F(Club, TheOldestSessionMakesRoomForANewOne) {
  const auto sign_in = [&](int n) {
    return add_session(connection, {std::to_string(n), alice.id, "digest" + std::to_string(n), 0});
  };
  for (int n = 0; n < most_sessions; ++n) EXPECT_THAT(sign_in(n), IsEmpty());
  EXPECT_THAT(sign_in(most_sessions), ElementsAre("0"));
  EXPECT_FALSE(find_session(connection, "digest0"));
  EXPECT_TRUE(find_session(connection, "digest1"));
}

TEST(AccountsMigration, KeepsTheGuestsOfAnOlderFile) {
  const std::filesystem::path file = testing::TempDir() + "crownhead-" + std::to_string(getpid()) + ".db";
  {
    Connection connection{file, Connection::Access::write};
    migrate(connection, migrations().first(2));
    add_player(connection, {"guest-id", "alice"});
    migrate(connection);
    EXPECT_EQ(find_player(connection, "guest-id"), (Player{"guest-id", "alice"}));
    EXPECT_FALSE(standing_of(connection, "guest-id").banned);
    add_account(connection, {{"guest-id", "Alice", PlayerKind::account}, "hash", 0});
    EXPECT_EQ(find_player(connection, "alice"), (Player{"guest-id", "Alice", PlayerKind::account}));
  }
  std::filesystem::remove(file);
}

}  // namespace
}  // namespace crownhead::db
