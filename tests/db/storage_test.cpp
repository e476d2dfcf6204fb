// Migrations, records and group commit, on real SQLite files.
#include <future>

#include "db/games.hpp"
#include "db/meta.hpp"
#include "db/ply_codec.hpp"
#include "db/store/migrations.hpp"
#include "db/store/store.hpp"
#include "tests/db/scratch_folder.hpp"

namespace crownhead::db {
namespace {

using namespace std::chrono_literals;
using rules::Side;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Storage : public ScratchFolder {
 protected:
  /// The test's thread stands in for the owner's.
  Post post() {
    return [this](std::function<void()> task) {
      posted.push({nullptr, [task = std::move(task)](auto&) { task(); }});
    };
  }
  void run_until(const std::function<bool()>& done) {
    while (!done()) {
      for (const Job& job : posted.take_all()) job.done(std::nullopt);
    }
  }

  JobQueue posted{1000, nullptr};
};

GameRecord game_named(const std::string& id) {
  return {.id = id,
          .seats = {Seat{{"a", "alice'); DROP TABLE games;--"}}, Seat{{"b", "bob"}}},
          .status = Status::playing};
}

TEST_F(Storage, ANewFileGetsEveryMigrationAndSyncsEachCommit) {
  Connection connection = open();
  EXPECT_EQ(format_of(connection), static_cast<int>(migrations().size()));
  EXPECT_EQ(connection.first<std::string>("PRAGMA journal_mode"), "wal");
  EXPECT_EQ(connection.first<int>("PRAGMA synchronous"), 2);
}

TEST_F(Storage, AnOlderFileGetsOnlyTheLaterStepsAndAFailedStepChangesNothing) {
  Connection connection{file, Connection::Access::write};
  std::vector<const char*> steps{"CREATE TABLE t (a); INSERT INTO t VALUES (1)"};
  migrate(connection, steps);
  steps.insert(steps.end(), {"UPDATE t SET a = a + 1", "nonsense"});
  EXPECT_THROW(migrate(connection, steps), Error);
  EXPECT_EQ(format_of(connection, steps), 1);
  steps.pop_back();
  migrate(connection, steps);
  EXPECT_EQ(connection.first<int>("SELECT a FROM t"), 2);
}

TEST_F(Storage, ANewerFileAndAnotherProgramsFileAreRefusedUntouched) {
  open().run_script("PRAGMA user_version = 999");
  const std::string newer = bytes();
  EXPECT_THAT([&] { open(); }, ThrowsMessage<Error>(HasSubstr("newer")));
  EXPECT_EQ(bytes(), newer);

  fs::remove(file);
  Connection{file, Connection::Access::write}.run_script("CREATE TABLE recipes (name)");
  const std::string foreign = bytes();
  EXPECT_THAT([&] { open(); }, ThrowsMessage<Error>(HasSubstr("not a Crownhead database")));
  EXPECT_EQ(bytes(), foreign);
}

TEST_F(Storage, ASecondStoreIsRefusedUnderAnyNameForTheFile) {
  const Store first{file, post()};
  fs::create_symlink(file, folder / "alias.db");
  EXPECT_THROW((Store{file, post()}), InUse);
  EXPECT_THROW((Store{folder / "alias.db", post()}), InUse);
}

TEST_F(Storage, EveryFieldOfAGameReadsBack) {
  Connection connection = open();
  GameRecord game = game_named("g");
  game.created_at = 1'800'000'000;
  game.variant = rules::Variant::frisian;
  game.is_private = game.paired = game.random_opening = true;
  game.invite = "invite";
  game.initial_fen = "W:W31:B1";
  game.clock = rules::TimeControl{{rules::Allowance{1s, 2s}, rules::Allowance{3s, 4s}}};
  insert_game(connection, game);
  EXPECT_EQ(load_game(connection, "g"), game);

  game.seq = 9;
  game.rewound_at = 5;
  game.opening_plies = game.ply = 3;
  game.turn = Side::black;
  game.turn_started = 70s;
  game.offers = {Side::white, std::nullopt, Side::black};
  game.draw_offered_at = {2, 1};
  game.wake_at = 80s;
  game.moves = std::string{"\0\xff", 2};
  update_progress(connection, Progress::of(game));
  EXPECT_EQ(load_game(connection, "g"), game);
  EXPECT_EQ(load_play_time(connection), 70s);
  EXPECT_THAT(games_to_wake(connection, 80s, 10).due, testing::ElementsAre("g"));
  EXPECT_THAT(games_to_wake(connection, 79s, 10).due, testing::IsEmpty());
  EXPECT_THAT(open_games_of(connection, "b"), testing::ElementsAre("g"));

  game.status = Status::over;
  game.result = rules::Result::black;
  game.reason = rules::Reason::timeout;
  game.ended_at = 81s;
  game.next_game = "next";
  update_game(connection, game);
  EXPECT_EQ(load_game(connection, "g"), game);
  EXPECT_THAT(open_games_of(connection, "b"), testing::IsEmpty());
  EXPECT_FALSE(load_game(connection, "other"));
}

TEST(PlyCodec, WholeGamesWithClocksReadBackInEveryVariant) {
  for (const rules::Variant variant : rules::all_variants) {
    Score score{rules::Game{variant}, {}};
    while (!score.game.outcome()) {
      ASSERT_FALSE(score.game.play(score.game.legal()[score.clocks.size() * 7 % score.game.legal().size()]));
      score.clocks.emplace_back(score.game.ply() % 5 == 0 ? 14LL * 86'400'000
                                                          : score.game.ply() * 997 % 9000);
    }
    GameRecord record;
    record.variant = variant;
    record.clock = rules::TimeControl{};
    record.moves = encode_plies(score);
    const Score back = replay(record);
    EXPECT_EQ(back.game.position(), score.game.position());
    EXPECT_EQ(back.clocks, score.clocks);
  }
}

TEST(PlyCodec, TheStoredFormIsFixed) {
  Score score{rules::Game{rules::Variant::international}, {300ms}};
  ASSERT_FALSE(score.game.play("32-28"));
  EXPECT_EQ(encode_plies(score), "\x20\x9c\xd8\x04");
}

TEST(PlyCodec, DamagedMovesAreAnErrorThatNamesTheGame) {
  for (const auto& moves :
       {std::string{' '}, std::string{"\x20\x81"}, std::string{"\x7f\xff"}, std::string(99, '\x01')}) {
    EXPECT_THAT([&] { replay({.id = "g", .moves = moves}); },
                ThrowsMessage<Error>(HasSubstr("game g is damaged")));
  }
}

TEST_F(Storage, WritesThatWaitShareOneCommitAndABadOneFailsAlone) {
  Store store{file, post()};
  std::promise<void> started;
  std::promise<void> release;
  store.write([&](Connection&) { started.set_value(), release.get_future().wait(); }, [](const auto&) {});
  started.get_future().wait();

  std::vector<bool> stored;
  Connection outside{file, Connection::Access::read};
  for (const std::string id : {"a", "b", "a", "c"}) {
    store.write([game = game_named(id)](Connection& connection) mutable { insert_game(connection, game); },
                [&, id](const auto& result) {
                  stored.push_back(static_cast<bool>(result));
                  EXPECT_TRUE(load_game(outside, id)) << "reported before it was committed";
                });
  }
  release.set_value();
  run_until([&] { return stored.size() == 4; });
  EXPECT_THAT(stored, testing::ElementsAre(true, true, false, true));
  EXPECT_EQ(store.commits(), 2U);
  EXPECT_TRUE(store.healthy());
}

TEST_F(Storage, AFullDiskFailsTheWriteAndTheStoreRecovers) {
  Store store{file, post()};
  const auto write = [&](const std::string& sql) {
    std::optional<bool> stored;
    store.write([sql](Connection& connection) { connection.run_script(sql); },
                [&](const auto& result) { stored = static_cast<bool>(result); });
    run_until([&] { return stored.has_value(); });
    return *stored;
  };
  const std::string large = "INSERT INTO meta VALUES ('large', zeroblob(100000))";
  EXPECT_FALSE(write("PRAGMA max_page_count = 1;" + large));
  EXPECT_FALSE(store.healthy());
  EXPECT_TRUE(write("PRAGMA max_page_count = 100000;" + large));
  EXPECT_TRUE(store.healthy());
}

}  // namespace
}  // namespace crownhead::db
