// Backing up, checking and restoring, on copies of the newest sample database.
#include "db/store/backup.hpp"

#include "db/archive.hpp"
#include "db/games.hpp"
#include "db/store/check.hpp"
#include "db/store/file_lock.hpp"
#include "tests/db/scratch_folder.hpp"

namespace crownhead::db {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using testing::ThrowsMessage;

class Sample : public ScratchFolder {
 protected:
  Sample() {
    copy_file(CROWNHEAD_TEST_DATA "/formats/" + std::to_string(migrations().size()) + ".sqlite", file);
    permissions(file, fs::perms::owner_write, fs::perm_options::add);
  }

  static bool has_game(const fs::path& database, const char* id) {
    Connection connection = open_to_read(database);
    return load_game(connection, id).has_value();
  }
  std::optional<fs::path> restore_copy() const {
    return restore(file, copy, [](Connection&) {});
  }
  /// Deletes a game in a commit that is only in the log, as a crash leaves it.
  void crash_after_deleting(const char* id) const {
    {
      Connection server = open();
      delete_game(server, id);
      for (const char* ending : {"", "-wal"})
        copy_file(side_file(file, ending), side_file(folder / "x", ending));
    }
    for (const char* ending : {"", "-wal"}) rename(side_file(folder / "x", ending), side_file(file, ending));
  }
  /// Overwrites the page at which the table of games starts.
  void damage_file() const {
    const auto offset = open().first<int>(
        "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'games'");
    std::fstream{file, std::ios::in | std::ios::out | std::ios::binary}.seekp(*offset)
        << std::string(64, '\xff');
  }
  std::vector<std::string> faults() {
    std::vector<std::string> lines;
    Connection connection = open_to_read(file);
    findings = check(connection, [&](const std::string& line) { lines.push_back(line); });
    return lines;
  }

  fs::path copy = folder / "copy.db";
  Findings findings;
};

using Backup = Sample;
using Restore = Sample;
using Check = Sample;

TEST_F(Backup, IsOnePrivateFileWithEveryCommitAndNothingUncommitted) {
  Connection server = open();
  delete_game(server, "finished");
  server.transact([&] {
    delete_game(server, "running");
    EXPECT_EQ(back_up(file, copy), copy);
  });
  EXPECT_FALSE(has_game(copy, "finished"));
  EXPECT_TRUE(has_game(copy, "running"));
  EXPECT_THAT(names(), ElementsAre("copy.db", "test.db", "test.db-shm", "test.db-wal"));
  EXPECT_EQ(fs::status(copy).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Backup, NeverReplacesTheDatabaseUnderAnyName) {
  create_symlink(file, folder / "soft");
  create_hard_link(file, folder / "hard");
  for (const char* name : {"test.db", "./test.db", "soft", "hard", "test.db-wal", "test.db.lock"}) {
    EXPECT_THAT([&] { back_up(file, folder / name); }, ThrowsMessage<Error>(HasSubstr("database itself")))
        << name;
  }
}

TEST_F(Backup, ReplacesAnEarlierBackupButNoOtherFile) {
  back_up(file, copy);
  crash_after_deleting("finished");
  back_up(file, copy);
  EXPECT_FALSE(has_game(copy, "finished"));

  EXPECT_THAT([&] { back_up(copy, file); }, ThrowsMessage<Error>(HasSubstr("in use as a database")));
  std::ofstream{folder / "letter.txt"} << "Dear member";
  EXPECT_THAT([&] { back_up(file, folder / "letter.txt"); },
              ThrowsMessage<Error>(HasSubstr("not an earlier backup")));
  EXPECT_EQ(bytes_of(folder / "letter.txt"), "Dear member");
}

TEST_F(Backup, ThatFailsLeavesTheEarlierOneAndNothingElse) {
  back_up(file, copy);
  const std::string earlier = bytes_of(copy);
  damage_file();
  EXPECT_THROW(back_up(file, copy), Error);
  EXPECT_EQ(bytes_of(copy), earlier);
  EXPECT_THAT(names(), Not(Contains(HasSubstr("partial"))));
}

TEST_F(Backup, ClearsAwayWhatAKilledOneLeftButNotOneUnderWay) {
  const PendingFile under_way{copy};
  std::ofstream{folder / "copy.db.partial-abcdef"} << "half";
  back_up(file, copy);
  EXPECT_THAT(names(), ElementsAre("copy.db", under_way.path().filename(), "test.db"));
}

TEST_F(Restore, KeepsWhatItReplacesWithItsLogAndTheLogDoesNotReachTheBackup) {
  back_up(file, copy);
  crash_after_deleting("finished");
  const fs::path kept = restore_copy().value();
  EXPECT_TRUE(has_game(file, "finished"));
  EXPECT_THAT(faults(), IsEmpty());
  EXPECT_FALSE(has_game(kept, "finished"));
  EXPECT_TRUE(has_game(kept, "running"));

  EXPECT_NE(restore_copy(), kept);
  EXPECT_FALSE(has_game(kept, "finished"));
}

TEST_F(Restore, TakesTheLogOfItsSourceIntoAccount) {
  crash_after_deleting("finished");
  EXPECT_FALSE(restore(copy, file, [](Connection&) {}));
  EXPECT_FALSE(has_game(copy, "finished"));
}

TEST_F(Restore, WorksOverAFileThatIsNoDatabaseAnyMore) {
  back_up(file, copy);
  std::ofstream{file} << "rubble";
  EXPECT_EQ(bytes_of(restore_copy().value()), "rubble");
  EXPECT_TRUE(has_game(file, "finished"));
}

TEST_F(Restore, ChangesNothingIfTheDatabaseIsInUseOrTheBackupFailsItsCheck) {
  back_up(file, copy);
  crash_after_deleting("finished");
  {
    const FileLock server{file};
    EXPECT_THROW(restore_copy(), InUse);
  }
  EXPECT_THROW(restore(file, copy, [](Connection&) { throw Error{"damaged"}; }), Error);
  EXPECT_THAT([&] { restore(file, file, nullptr); }, ThrowsMessage<Error>(HasSubstr("database itself")));
  EXPECT_FALSE(has_game(file, "finished"));
}

TEST_F(Check, NamesEachGameThatIsDamagedAndEachCanBeDeleted) {
  const std::vector<std::pair<std::string, std::string>> damages{
      {"moves = x'2081'", "at ply 1"},
      {"moves = x''", "plies, and has 0"},
      {"variant = 77", "variant is unknown"},
      {"initial_fen = 'nonsense'", "FEN"},
      {"status = 9", "means nothing"},
      {"turn = 1 - turn", "wrong side"},
      {"result = NULL", "has no result"},
      {"reason = 0", "not the one that its moves lead to"},
      {"white = 'nobody'", "missing row of players"}};
  back_up(file, copy);
  for (const auto& [change, cause] : damages) {
    restore_copy();
    Connection{file, Connection::Access::write}.run_script("UPDATE games SET " + change +
                                                           " WHERE id = 'finished'");
    EXPECT_THAT(faults(), ElementsAre(AllOf(StartsWith("game finished is damaged: "), HasSubstr(cause))));
    EXPECT_FALSE(findings.sound() || findings.file_damaged) << change;

    Connection connection = open();
    delete_damaged_game(connection, "finished");
    EXPECT_THAT(faults(), IsEmpty());
    EXPECT_EQ(list_games(connection, {})->games.size(), 5U) << change;
  }
}

TEST_F(Check, GoesOnAfterABadGameAndReadsTheNotesOfImports) {
  open().run_script("UPDATE imports SET annotations = x'ff'");
  EXPECT_THAT(faults(), ElementsAre(StartsWith("game imported is"), StartsWith("game upload is")));
  EXPECT_EQ(findings.games, 7);
}

TEST_F(Check, NamesWhatTheFileLacksOfItsFormat) {
  back_up(file, copy);
  for (const auto& [change, lack] : std::vector<std::pair<std::string, std::string>>{
           {"DROP TABLE reviews", "table reviews"},
           {"ALTER TABLE players DROP COLUMN name_imposed", "column name_imposed of the table players"},
           {"DROP INDEX games_to_wake", "index games_to_wake"},
           {"DROP TRIGGER list_new_game", "trigger list_new_game"},
           {"DROP VIEW upload_listings", "view upload_listings"}}) {
    restore_copy();
    open().run_script(change);
    EXPECT_THAT(faults(), Contains("the file lacks the " + lack));
    EXPECT_TRUE(findings.file_damaged) << change;
  }
}

TEST_F(Check, HoldsAnOlderFileToItsOwnFormatAndAllowsMore) {
  std::filesystem::copy_file(CROWNHEAD_TEST_DATA "/formats/1.sqlite", folder / "old.db");
  Connection old{folder / "old.db", Connection::Access::write};
  old.run_script("CREATE TABLE _litestream_seq (id, seq); ANALYZE");
  std::vector<std::string> lines;
  const auto tell = [&](const std::string& line) { lines.push_back(line); };
  EXPECT_TRUE(check(old, tell).sound());
  old.run_script("DROP TABLE meta");
  EXPECT_TRUE(check(old, tell).file_damaged);
  EXPECT_THAT(lines, ElementsAre("the file lacks the table meta"));
}

TEST_F(Check, FindsDamageInTheFileItself) {
  damage_file();
  EXPECT_THAT(faults(), Contains(StartsWith("the file ")));
  EXPECT_TRUE(findings.file_damaged);
}

}  // namespace
}  // namespace crownhead::db
