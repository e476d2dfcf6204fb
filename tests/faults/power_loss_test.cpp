// What the store has reported as written is on the disk, whatever failed before and whenever the power goes.
#include <array>
#include <map>

#include <gmock/gmock.h>

#include "db/store/store.hpp"
#include "tests/faults/dice.hpp"
#include "tests/faults/faulty_disk.hpp"

namespace crownhead::faults {
namespace {

using db::Connection;
using Fault = FaultyDisk::Fault;

/// A few of these fill the log enough for a checkpoint.
constexpr int large = 1'500'000;

/// Writes numbered notes through a real store, and remembers those that it has been told of.
class Notebook {
 public:
  explicit Notebook(std::uint64_t seed) : disk(seed) {
    open();
    run("CREATE TABLE notes (number INTEGER PRIMARY KEY, body TEXT)");
  }

  /// Writes some notes at once, and gives whether all were acknowledged.
  bool write(int size = 100, int count = 1) {
    int answers = 0;
    bool all = true;
    for (int i = 0; i < count; ++i) {
      const int number = ++last_number_;
      store_->write(
          [number, size](Connection& connection) {
            connection.run("INSERT INTO notes VALUES (?, ?)", number, body(number, size));
          },
          [&, number](const auto& stored) {
            ++answers;
            all = all && stored;
            if (stored) told_[number] = size;
          });
    }
    wait_until([&] { return answers == count; });
    return all;
  }

  void run(const std::string& sql) {
    bool done = false;
    store_->write([sql](Connection& connection) { connection.run_script(sql); },
                  [&](const auto&) { done = true; });
    wait_until([&] { return done; });
  }

  /// All that a reader finds counts as told, as a player would be shown it.
  void read() {
    bool done = false;
    store_->read(
        [](Connection& connection) {
          std::map<int, int> found;
          for (auto row = connection.query("SELECT number, length(body) FROM notes"); row.step();)
            found[row.get<int>(0)] = row.get<int>(1);
          return found;
        },
        [&](const auto& found) {
          done = true;
          if (found) told_.insert(found->begin(), found->end());
        });
    wait_until([&] { return done; });
  }

  void kill_and_restart() {
    close();
    disk.revive();
    open();
  }

  /// Cuts the power and starts again. Gives what is then wrong, if anything.
  std::string cut_power() try {
    close();
    disk.cut_power();
    open();
    Connection connection{disk.file(), Connection::Access::read};
    for (const auto& [number, size] : told_) {
      if (connection.first<std::string>("SELECT body FROM notes WHERE number = ?", number) !=
          body(number, size))
        return "note " + std::to_string(number) + " is lost";
    }
    const std::string verdict = connection.first<std::string>("PRAGMA integrity_check(1)").value();
    return verdict == "ok" ? "" : verdict;
  } catch (const db::Error& error) {
    return error.what();
  }

  FaultyDisk disk;
  std::vector<std::string> logged;

 private:
  static std::string body(int number, int size) {
    std::string text(size, static_cast<char>('a' + number % 26));
    return text;
  }

  void open() {
    const auto post = [this](std::function<void()> task) {
      posted_->push({nullptr, [task = std::move(task)](const auto&) { task(); }});
    };
    posted_.emplace(1000, nullptr);
    store_.emplace(disk.file(), post, nullptr,
                   [this](const db::Failure& failure) { logged.push_back(failure.message); });
  }

  void close() {
    disk.die_after(0);
    store_.reset();
  }

  void wait_until(const std::function<bool()>& done) {
    while (!done()) {
      for (const db::Job& job : posted_->take_all()) job.done(std::nullopt);
    }
  }

  std::optional<db::JobQueue> posted_;
  std::optional<db::Store> store_;
  std::map<int, int> told_;
  int last_number_ = 0;
};

/// Writes until the power goes, at a random write or sync.
std::string write_until_power_cut(Notebook& notebook, Dice& dice) {
  notebook.disk.die_after(static_cast<int>(dice.below(dice.percent(80) ? 100 : 4000)));
  while (!notebook.disk.dead())
    notebook.write(dice.percent(10) ? large / 4 : 1 + static_cast<int>(dice.below(5000)),
                   1 + static_cast<int>(dice.below(3)));
  return notebook.cut_power();
}

TEST(PowerLoss, LosesNothingThatWasAcknowledged) {
  for (int seed = 0; seed < 15; ++seed) {
    Notebook notebook(seed);
    Dice dice(seed);
    for (int cut = 0; cut < 4; ++cut) ASSERT_EQ(write_until_power_cut(notebook, dice), "") << "seed " << seed;
  }
}

TEST(PowerLoss, WouldLoseNotesIfCommitsWereNotSynced) {
  int losses = 0;
  for (int seed = 0; seed < 10; ++seed) {
    Notebook notebook(seed);
    Dice dice(seed);
    notebook.run("COMMIT; PRAGMA synchronous = OFF; BEGIN");
    losses += write_until_power_cut(notebook, dice).empty() ? 0 : 1;
  }
  EXPECT_GE(losses, 3);
}

TEST(PowerLoss, KeepsWhatARestartShowedOfACommitThatWasNeverSynced) {
  for (int seed = 0; seed < 24; ++seed) {
    Notebook notebook(seed);
    notebook.disk.die_after(seed % 5);
    notebook.write();
    notebook.kill_and_restart();
    notebook.read();
    EXPECT_EQ(notebook.cut_power(), "") << "seed " << seed;
  }
}

TEST(FailedSync, IsReportedAndLaterCommitsHold) {
  for (int seed = 0; seed < 8; ++seed) {
    Notebook notebook(seed);
    ASSERT_TRUE(notebook.write());
    notebook.disk.set(Fault::failing_sync);
    ASSERT_FALSE(notebook.write(20'000));
    notebook.read();
    notebook.disk.set(Fault::none);
    ASSERT_TRUE(notebook.write());
    EXPECT_EQ(notebook.cut_power(), "") << "seed " << seed;
  }
}

// The restart finds the refused commit whole in the cache, and later ones are added to the log behind it.
TEST(FailedSync, LeavesNoHoleInTheLogThatARestartBuildsOn) {
  for (int seed = 0; seed < 8; ++seed) {
    Notebook notebook(seed);
    notebook.disk.set(Fault::failing_sync);
    ASSERT_FALSE(notebook.write(20'000));
    notebook.kill_and_restart();
    ASSERT_TRUE(notebook.write());
    EXPECT_EQ(notebook.cut_power(), "") << "seed " << seed;
  }
}

// A checkpoint that a reader cut short would not sync what it copied, but leave that to the next one.
TEST(FailedSync, OfACheckpointDoesNotLoseThePagesOfTheOneBefore) {
  for (int seed = 0; seed < 4; ++seed) {
    Notebook notebook(seed);
    ASSERT_TRUE(notebook.write(large));
    {
      Connection reader{notebook.disk.file(), Connection::Access::read};
      reader.run_script("BEGIN; SELECT count(*) FROM notes");
      ASSERT_TRUE(notebook.write(large, 2) && notebook.write());
      notebook.disk.set(Fault::failing_checkpoint);
    }
    ASSERT_TRUE(notebook.write(large) && notebook.write());
    EXPECT_THAT(notebook.logged, testing::Contains(testing::HasSubstr("checkpoint")));
    notebook.disk.set(Fault::none);
    ASSERT_TRUE(notebook.write(large, 3) && notebook.write() && notebook.write());
    EXPECT_EQ(notebook.cut_power(), "") << "seed " << seed;
  }
}

TEST(Checkpoints, CopyNothingWhileAReaderIsBehindAndAllOnceItHasGone) {
  Notebook notebook{0};
  ASSERT_TRUE(notebook.write(large));
  const auto size = [&] { return std::filesystem::file_size(notebook.disk.file()); };
  const auto before = size();
  {
    Connection reader{notebook.disk.file(), Connection::Access::read};
    reader.run_script("BEGIN; SELECT count(*) FROM notes");
    ASSERT_TRUE(notebook.write(large, 3) && notebook.write());
    EXPECT_EQ(size(), before);
  }
  ASSERT_TRUE(notebook.write(large) && notebook.write());
  EXPECT_GT(size(), 5U * large);
  EXPECT_THAT(notebook.logged, testing::IsEmpty());
}

TEST(Checkpoints, KeepTheLogFromGrowing) {
  Notebook notebook{0};
  for (int i = 0; i < 12; ++i) ASSERT_TRUE(notebook.write(large));
  EXPECT_LT(std::filesystem::file_size(notebook.disk.file() += "-wal"), 6U * large);
}

}  // namespace
}  // namespace crownhead::faults
