// tests/data/formats/N.sqlite is a small database of format N. Each holds the same games, as far as its
// format can, and none ever changes.
#include "db/accounts.hpp"
#include "db/archive.hpp"
#include "db/games.hpp"
#include "db/guest_games.hpp"
#include "db/ply_codec.hpp"
#include "db/ratings.hpp"
#include "db/reviews.hpp"
#include "db/store/backup.hpp"
#include "db/store/check.hpp"
#include "tests/db/scratch_folder.hpp"

namespace crownhead::db {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const int latest = static_cast<int>(migrations().size());

std::string schema_of(Connection& connection) {
  return *connection.first<std::string>(
      "SELECT group_concat(sql, char(10)) FROM (SELECT sql FROM sqlite_schema ORDER BY name)");
}

class Upgrade : public ScratchFolder {
 protected:
  /// Puts a copy of the format's sample at `file`, and runs `changes` on it.
  void start_from(int format, const std::string& changes = "") {
    const fs::path sample = CROWNHEAD_TEST_DATA "/formats/" + std::to_string(format) + ".sqlite";
    ASSERT_TRUE(exists(sample)) << "A new step needs " << sample << ": see CONTRIBUTING.md.";
    copy_file(sample, file);
    permissions(file, fs::perms::owner_write, fs::perm_options::add);
    if (!changes.empty()) Connection{file, Connection::Access::write}.run_script(changes);
  }
};

class EachFormat : public Upgrade, public testing::WithParamInterface<int> {
 protected:
  void SetUp() override { start_from(GetParam()); }

  static int games() { return 4 + (GetParam() >= 2 ? 2 : 0) + (GetParam() >= 3 ? 1 : 0); }
};

TEST_P(EachFormat, IsWhatTheStepsMakeSoNoReleasedStepHasChanged) {
  Connection fresh{folder / "fresh.db", Connection::Access::write};
  apply_missing_steps(fresh, migrations().first(GetParam()));
  Connection sample = open_to_read(file);
  EXPECT_EQ(format_of(sample), GetParam());
  EXPECT_EQ(schema_of(sample), schema_of(fresh));
}

TEST_P(EachFormat, IsCheckedAsItIs) {
  const std::string before = bytes();
  Connection sample = open_to_read(file);
  EXPECT_EQ(check(sample, [](const std::string& fault) { ADD_FAILURE() << fault; }).games, games());
  EXPECT_EQ(bytes(), before);
}

TEST_P(EachFormat, OpensWithAllThatItHeld) {
  Connection connection = open();
  EXPECT_EQ(format_of(connection), latest);
  EXPECT_EQ(check(connection, [](const std::string& fault) { ADD_FAILURE() << fault; }).games, games());

  const GameRecord running = load_game(connection, "running").value();
  EXPECT_EQ(running.status, Status::playing);
  EXPECT_EQ(running.seats[rules::Side::black]->player.name, "Zoë");
  EXPECT_EQ(replay(running).clocks.size(), 3U);
  EXPECT_EQ(load_game(connection, "finished")->next_game, "rematch");
  // All but the upload are public.
  EXPECT_EQ(std::ssize(list_games(connection, {})->games), games() - (GetParam() >= 2 ? 1 : 0));
  if (GetParam() >= 3) {
    const Account alice = account_named(connection, "ALICE").value();
    EXPECT_EQ(ratings_of(connection, alice.player.id).at(0).wins, 1);
  }
  EXPECT_EQ(load_review(connection, "finished").has_value(), GetParam() >= 4);
}

TEST_P(EachFormat, KnowsItsGuestsGamesAfterTheUpgrade) {
  Connection connection = open();
  std::set<std::string> deleted;
  for (const DeletedGame& game : delete_guest_games_before(connection, std::int64_t{1} << 40, 100))
    deleted.insert(game.id);
  std::set<std::string> expected{"finished", "against-cpu"};
  if (GetParam() >= 2) expected.insert("upload");
  EXPECT_EQ(deleted, expected);
}

TEST_P(EachFormat, IsCopiedBeforeAnUpgradeAndOnlyThen) {
  open();
  const std::string copy = "test.db.format-" + std::to_string(GetParam());
  if (GetParam() == latest) {
    EXPECT_THAT(names(), testing::ElementsAre("test.db"));
    return;
  }
  EXPECT_THAT(names(), testing::ElementsAre("test.db", copy));
  EXPECT_EQ(fs::status(folder / copy).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  Connection kept = open_to_read(folder / copy);
  EXPECT_EQ(format_of(kept), GetParam());
  EXPECT_EQ(kept.first<int>("SELECT count(*) FROM games"), games());
}

TEST_P(EachFormat, IsLeftAsItWasByAnUpgradeThatFails) {
  Connection{file, Connection::Access::write}.run_script("PRAGMA journal_mode = WAL");
  const std::string before = bytes();
  std::vector<const char*> steps{migrations().begin(), migrations().end()};
  steps.push_back("DELETE FROM games; nonsense");
  const auto upgrade = [&] {
    Connection connection{file, Connection::Access::write};
    migrate(connection, steps);
  };
  EXPECT_THAT(upgrade, ThrowsMessage<Error>(HasSubstr("failed, and changed nothing")));
  EXPECT_EQ(bytes(), before);
}

INSTANTIATE_TEST_SUITE_P(Formats, EachFormat, testing::Range(1, latest + 1),
                         testing::PrintToStringParamName());

TEST_F(Upgrade, GivesAGameThatWasLeftOnOneDeviceItsWholeTimeBeforeItEnds) {
  start_from(5,
             "UPDATE games SET opponent = 2, wake_at = NULL WHERE id = 'running';"
             "INSERT OR REPLACE INTO meta VALUES ('play_time', 9000000000)");
  Connection connection = open();
  const GameRecord left = load_game(connection, "running").value();
  EXPECT_EQ(left.turn_started, Instant{9'000'000'000});
  EXPECT_GT(left.wake_at, left.turn_started);
}

TEST_F(Upgrade, StartsTheWaitForAClaimAfreshInAGameWithoutAClock) {
  start_from(5,
             "UPDATE games SET clock_days = NULL, wake_at = NULL WHERE id = 'running';"
             "INSERT OR REPLACE INTO meta VALUES ('play_time', 9000000000)");
  Connection connection = open();
  EXPECT_EQ(load_game(connection, "running").value().turn_started, Instant{9'000'000'000});
}

TEST_F(Upgrade, DoesNotBeginIfNoCopyCanBeKept) {
  start_from(1);
  create_directory(folder / "test.db.format-1");
  const std::string before = bytes();
  EXPECT_THAT([&] { open(); }, ThrowsMessage<Error>(HasSubstr("no copy can be kept")));
  EXPECT_EQ(bytes(), before);
  EXPECT_THAT(names(), testing::ElementsAre("test.db", "test.db.format-1"));
}

}  // namespace
}  // namespace crownhead::db
