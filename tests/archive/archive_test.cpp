// Searching and importing, on a real database.
#include "db/archive.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "db/game_pdn.hpp"
#include "db/games.hpp"
#include "db/imports.hpp"
#include "db/players.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/writer.hpp"
#include "tests/archive/scratch_archive.hpp"
#include "tests/pdn/samples.hpp"

namespace crownhead::db {
namespace {

using namespace std::chrono_literals;
using rules::Result;
using rules::Side;
using testing::ElementsAre;
using testing::IsEmpty;
using Ids = std::vector<std::string>;

const Importer by_operator{.is_operator = true};
constexpr std::chrono::sys_days first_day = 2024y / 2 / 27;

Seat seat_of(const std::string& name) { return {{"id-" + name, name}}; }

class Archive : public testing::Test {
 protected:
  Imported import(const std::string& id, const std::string& text, const Importer& importer = by_operator) {
    return store_import(connection(), prepare_import(rules::pdn::read_all(text).at(0).record), id, importer);
  }

  GameRecord play(GameRecord game, const rules::Terms& terms = {}) {
    game.terms() = terms;
    insert_game(connection(), game);
    return game;
  }

  /// Follows the cursor to the end.
  Ids search(ArchiveQuery query) {
    Ids ids;
    do {
      const ArchivePage page = list_games(connection(), query).value();
      EXPECT_TRUE(page.next ? std::ssize(page.games) == query.limit : !query.cursor || !page.games.empty());
      for (const ListedGame& game : page.games) ids.push_back(game.record.id);
      query.cursor = page.next;
    } while (query.cursor);
    return ids;
  }

  std::string pdn_of(const std::string& id) {
    const GameRecord game = load_game(connection(), id).value();
    return write_game(load_pdn(connection(), game, replay(game)));
  }

  Connection& connection() { return archive_.connection; }

 private:
  ScratchArchive archive_;
};

TEST_F(Archive, EverySearchFindsWhatAPlainFilterDoes) {
  std::mt19937 random{1};
  const auto pick = [&](unsigned below) { return static_cast<int>(random() % below); };
  const auto name = [&] { return std::string{"ABCD"[pick(4)]}; };
  const auto day = [&] { return first_day + std::chrono::days{pick(6)}; };
  std::vector<GameRecord> games;
  for (int i = 0; i < 300; ++i) {
    GameRecord game =
        play({.id = std::to_string(i),
              .created_at = std::chrono::sys_seconds{day()}.time_since_epoch().count() + pick(86'400),
              .opponent = pick(8) == 0 ? Opponent::local : Opponent::person,
              .is_private = pick(5) == 0,
              .seats = {seat_of(name())}},
             {.variant = rules::all_variants[pick(rules::all_variants.size())]});
    for (int steps = pick(4); steps > 0 && game.status != Status::over; --steps) {
      if (game.seats[Side::black]) game.result = static_cast<Result>(pick(4));
      game.status = game.result ? Status::over : Status::playing;
      if (!game.result) game.seats[Side::black] = seat_of(name());
      update_game(connection(), game);
    }
    games.push_back(game);
  }
  const auto day_of = [](const GameRecord& game, std::chrono::seconds offset = {}) {
    return std::chrono::sys_days{std::chrono::days{(game.created_at + offset.count()) / 86'400}};
  };
  std::sort(games.begin(), games.end(), [&](const auto& a, const auto& b) {
    return std::pair{day_of(a), std::stoi(a.id)} > std::pair{day_of(b), std::stoi(b.id)};
  });

  std::size_t found = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string who = name();
    ArchiveQuery query{.limit = 1 + pick(30)};
    if (pick(2) == 0) query.player = pick(2) == 0 ? who : "id-" + who;
    if (pick(2) == 0) query.viewer = "id-" + name();
    if (pick(3) == 0) query.variant = rules::all_variants[pick(rules::all_variants.size())];
    if (pick(3) == 0) query.result = static_cast<Result>(pick(3));
    if (pick(3) == 0) query.from = day();
    if (pick(3) == 0) query.to = day();
    if (pick(2) == 0) query.from_offset = std::chrono::hours{pick(27) - 12};
    if (pick(2) == 0) query.to_offset = std::chrono::hours{pick(27) - 12};
    Ids expected;
    for (const GameRecord& game : games) {
      const bool theirs = game.seats[Side::white] == seat_of(who) || game.seats[Side::black] == seat_of(who);
      const bool hidden =
          game.is_private || game.status == Status::waiting || game.opponent == Opponent::local;
      if ((!query.player || theirs) && (!hidden || (query.player && query.viewer == "id-" + who)) &&
          game.variant == query.variant.value_or(game.variant) &&
          (!query.result || game.result == query.result) &&
          (!query.from || day_of(game, query.from_offset) >= *query.from) &&
          (!query.to || day_of(game, query.to_offset) <= *query.to)) {
        expected.push_back(game.id);
      }
    }
    ASSERT_EQ(search(query), expected) << "round " << round;
    found += expected.size();
  }
  EXPECT_GT(found, 5000U);
}

TEST_F(Archive, FindsANameInAnyCaseAndAfterARename) {
  play({.id = "played", .seats = {seat_of("Élodie"), seat_of("bob")}, .status = Status::playing});
  import("latin", "[White \"éLODIE\"] 1. 32-28");
  import("cyrillic", "[Black \" Белые Шашки \"] 1. 32-28");
  EXPECT_THAT(search({.player = "ÉloDie"}), ElementsAre("played", "latin"));
  EXPECT_THAT(search({.player = "белые ШАШКИ"}), ElementsAre("cyrillic"));
  EXPECT_THAT(search({.player = "белые"}), IsEmpty());
  EXPECT_THAT(search({.player = "%' OR 1 \xff"}), IsEmpty());
  rename_guest(connection(), {"id-bob", "carol"});
  EXPECT_THAT(search({.player = "Carol"}), ElementsAre("played"));
  EXPECT_THAT(search({.player = "bob"}), IsEmpty());
}

TEST_F(Archive, RefusesANameThatTooManyPlayersHave) {
  for (std::size_t i = 0; i < most_namesakes; ++i) add_player(connection(), {std::to_string(i), "Guest"});
  EXPECT_TRUE(list_games(connection(), {.player = "guest"}));
  add_player(connection(), {"one more", "GUEST"});
  EXPECT_FALSE(list_games(connection(), {.player = "guest"}));
}

TEST_F(Archive, OrdersImportsByTheirDateWithUndatedOnesLast) {
  import("new", "[Date \"2001.02.03\"] 1. 32-28");
  import("undated", "[Date \"03.04.01\"] 1. 32-28");
  import("only in UTC", R"([Date "????.??.??"] [UTCDate "2000.01.01"] 1. 32-28)");
  import("old", "[Date \"31.12.1899\"] 1. 32-28");
  EXPECT_THAT(search({.limit = 1}), ElementsAre("new", "only in UTC", "old", "undated"));
  EXPECT_THAT(search({.to = 1899y / 12 / 31}), ElementsAre("old"));
}

TEST_F(Archive, AnImportIsInNoPlayersRecord) {
  add_player(connection(), seat_of("alice").player);
  import("a", R"([White "alice"] [Black "id-alice"] 1. 32-28 2-0)");
  EXPECT_EQ(connection().first<int>("SELECT count(*) FROM games WHERE white IS NULL AND black IS NULL"), 1);
  EXPECT_EQ(load_game(connection(), "a")->seats[Side::white]->player,
            (Player{"", "alice", PlayerKind::import}));
}

TEST_F(Archive, StoresARepeatOnceButAnotherAnnotationAgain) {
  EXPECT_FALSE(import("a", "[Date \"2024-01-31\"] 1. 32-28 19-23 2-0").duplicate);
  const Imported again = import("b", "[date \"2024.1.31\"]\r\n32–28 19 - 23 1-0");
  EXPECT_TRUE(again.duplicate);
  EXPECT_EQ(again.id, "a");
  EXPECT_FALSE(import("c", "[Date \"2024-01-31\"] 1. 32-28 {good} 19-23 2-0").duplicate);
}

TEST_F(Archive, ListsAnUploadToEachUploaderUntilTheOperatorImportsIt) {
  const std::string game = "[White \"carol\"] 1. 32-28";
  import("a", game, {.player = "alice"});
  import("b", game, {.player = "bob"});
  EXPECT_THAT(search({.viewer = "alice"}), IsEmpty());
  EXPECT_THAT(search({.player = "carol"}), IsEmpty());
  EXPECT_THAT(search({.player = "alice", .viewer = "bob"}), IsEmpty());
  EXPECT_THAT(search({.player = "alice", .viewer = "alice"}), ElementsAre("a"));
  EXPECT_THAT(search({.player = "bob", .viewer = "bob"}), ElementsAre("a"));
  import("c", game);
  EXPECT_THAT(search({.player = "carol"}), ElementsAre("a"));

  connection().run("DELETE FROM games");
  EXPECT_EQ(connection().first<int>("SELECT count(*) FROM listings"), 0);
}

TEST_F(Archive, KeepsTagsAndNotesAsTheyCame) {
  const std::string text = "[Event \"" + std::string(300, 'e') +
                           "\"]\n[FEN \"B:W3,49:B2\"]\n[Result \"0-2\"]\n[GameType \"20\"]\n\n"
                           "{first} 1... 2-7! {[%clk 0:04:58]} 2. 49-44 {[%clk 0:4:58]} $2 (2. 49-43) *\n\n";
  import("a", text);
  EXPECT_EQ(pdn_of("a"), text);
}

TEST_F(Archive, KnowsItsOwnExportOfAPlayedGame) {
  Score score{rules::Game{rules::Variant::english}, {299'900ms}};
  ASSERT_FALSE(score.game.play("11-15"));
  play({.id = "played",
        .created_at = 1'706'706'245,

        .seats = {seat_of("a\"b"), seat_of("bob")},
        .status = Status::over,
        .result = Result::black,
        .reason = rules::Reason::timeout,
        .ply = 1,
        .moves = encode_plies(score)},
       {.variant = rules::Variant::english,
        .clock = rules::TimeControl{{rules::Allowance{60s, 0s}, rules::Allowance{300s, 3s}}}});
  const std::string text = pdn_of("played");
  EXPECT_EQ(text, R"([Event "Casual English game"]
[Site "Crownhead"]
[Date "2024.01.31"]
[Round "?"]
[White "a\"b"]
[Black "bob"]
[Result "1-0"]
[GameId "played"]
[UTCTime "13:04:05"]
[TimeControlWhite "60+0"]
[TimeControlBlack "300+3"]
[Termination "time forfeit"]
[GameType "21"]

1. 11-15 {[%clk 0:04:59]} *

)");
  EXPECT_EQ(import("copy", text).id, "played");
  EXPECT_EQ(import("annotated", "{nice} " + text).id, "annotated");
}

TEST(ArchiveMigration, ListsTheGamesThatWereStoredBeforeIt) {
  ScratchArchive archive;
  const std::filesystem::path older =
      archive.connection.first<std::string>("SELECT file FROM pragma_database_list").value() + "-older";
  Connection connection{older, Connection::Access::write};
  migrate(connection, migrations().first(1));
  connection.run_script(
      "INSERT INTO games (id, created_at, variant, opponent, level, rated, private, paired, opening_plies,"
      " random_opening, white_initial, white_increment, black_initial, black_increment, status, seq, "
      "rewound_at,"
      " ply, turn, turn_started, moves) VALUES ('old', 0,0,0,0,0,0,0,0,0,0,0,0,0, 1, 0,0,0,0,0, x'')");
  migrate(connection);
  EXPECT_EQ(list_games(connection, {})->games.at(0).record.id, "old");
}

TEST(ArchiveMigration, GivesTheFirstReleasesUploadsTheirDatesNamesAndLikenesses) {
  ScratchArchive archive;
  const std::filesystem::path older =
      archive.connection.first<std::string>("SELECT file FROM pragma_database_list").value() + "-older";
  Connection connection{older, Connection::Access::write};
  migrate(connection, migrations().first(5));
  const auto prepared = [](const std::string& text) {
    return prepare_import(rules::pdn::read_all(text).at(0).record);
  };
  int number = 0;
  for (const std::string date : {"1950.", "1950.06.01 - 1950.06.09", "03.04.1950", "damaged"}) {
    const std::string dated = R"([White "Erin"] [Date ")" + date + '"';
    const std::string round = R"(] [Round ")" + date + R"("] 1. 32-28)";
    const Import game = prepared(dated + round);
    const auto day = rules::pdn::read_date(date);
    connection.run(
        "INSERT INTO games (id, created_at, variant, opponent, level, rated, private, paired, opening_plies,"
        " random_opening, white_initial, white_increment, black_initial, black_increment, status, seq,"
        " rewound_at, ply, turn, turn_started, moves) VALUES (?, 0,0,3,0,0,1,0,0,0,0,0,0,0, 2, 0,0,1,1,0, ?)",
        date, Blob{game.moves});
    connection.run("INSERT INTO imports VALUES (?, ?, ?, 'Erin', NULL, NULL, ?)", ++number, Blob{game.digest},
                   day ? day_number(*day) : 0, Blob{date == "damaged" ? "\xff" : game.annotations});
    connection.run("INSERT INTO uploads VALUES (?, 'carol')", number);
  }
  migrate(connection);

  const auto found_on = [&](Day day) {
    const auto page = list_games(connection, {.player = "erin", .from = day, .to = day, .viewer = "carol"});
    Ids ids;
    for (const ListedGame& game : page.value().games) ids.push_back(game.record.id);
    return ids;
  };
  EXPECT_THAT(found_on(1950y / 6 / 5), ElementsAre("1950.06.01 - 1950.06.09", "1950."));
  EXPECT_THAT(found_on(1950y / 3 / 4), ElementsAre("03.04.1950", "1950."));
  const Import corrected = prepared(R"([White "Erin"] [Date "1951"] [Round "1950."] 1. 32-28)");
  EXPECT_THAT(store_import(connection, corrected, "new", {.player = "carol"}).versions, ElementsAre("1950."));
  connection.run("DELETE FROM games");
  EXPECT_EQ(connection.first<int>("SELECT count(*) FROM listings"), 0);
}

}  // namespace
}  // namespace crownhead::db
