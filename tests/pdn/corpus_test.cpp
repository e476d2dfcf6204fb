// Public game files, as people and programs saved them, against the results listed beside them.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "rules/fen.hpp"
#include "rules/pdn/game_tree.hpp"
#include "rules/pdn/writer.hpp"
#include "tests/pdn/samples.hpp"

namespace crownhead::rules::pdn {
namespace {

using nlohmann::json;

class Corpus : public testing::Test {
 protected:
  void SetUp() override {
    const char* folder = std::getenv("CROWNHEAD_PDN_CORPUS");  // NOLINT(concurrency-mt-unsafe): one thread
    if (folder == nullptr || *folder == '\0') {
      GTEST_SKIP() << "Set CROWNHEAD_PDN_CORPUS to a folder of PDN files with an expected.json.";
    }
    folder_ = folder;
  }

  template <class Check>
  void each_file(const Check& check) const {
    const json files = json::parse(bytes_of("expected.json"));
    ASSERT_FALSE(files.empty());
    for (const json& expected : files) {
      SCOPED_TRACE(expected["file"]);
      check(expected, bytes_of(expected["file"]), *find_variant(expected["variant"].get<std::string>()));
    }
  }

 private:
  std::string bytes_of(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream{folder_ / name, std::ios::binary}.rdbuf();
    return bytes.str();
  }

  std::filesystem::path folder_;
};

void expect_as_listed(const json& expected, const std::vector<Entry>& entries, Variant variant) {
  ASSERT_EQ(entries.size(), expected["games"]);
  json illegal = json::array();
  std::size_t plies = 0;
  for (const Entry& entry : entries) {
    if (entry.error) {
      illegal.push_back({{"game", entry.number}, {"ply", entry.error->ply}, {"move", entry.error->text}});
    } else {
      EXPECT_EQ(entry.record.variant, variant) << "game " << entry.number;
      plies += entry.record.moves.size();
    }
  }
  EXPECT_EQ(illegal, expected["illegal"]);
  EXPECT_EQ(plies, expected["total_plies"]);
  for (const char* end : {"first", "last"}) {
    const Entry& entry = entries[expected[end]["game"].get<std::size_t>() - 1];
    EXPECT_EQ(entry.record.moves.size(), expected[end]["plies"]);
    EXPECT_EQ(write_fen(variant, entry.final_position), expected[end]["final_fen"].get<std::string>());
  }
}

TEST_F(Corpus, EveryFileReplaysAsListed) {
  each_file([](const json& expected, const std::string& bytes, Variant variant) {
    expect_as_listed(expected, read_all(bytes, {.variant = variant}), variant);
  });
}

TEST_F(Corpus, EveryFileReplaysAsListedWithItsVariantInferred) {
  each_file([](const json& expected, const std::string& bytes, Variant variant) {
    // In a file that is listed under other rules than its own, most games are illegal. Those are found to be
    // of their own variant, and the others stay as they are listed.
    std::vector<Entry> entries = read_all(bytes);
    if (expected["illegal"].size() * 2 > entries.size()) {
      const std::vector<Entry> listed = read_all(bytes, {.variant = variant});
      for (const json& illegal : expected["illegal"]) {
        const std::size_t at = illegal["game"].get<std::size_t>() - 1;
        EXPECT_FALSE(entries.at(at).error) << illegal;
        entries.at(at) = listed.at(at);
      }
    }
    expect_as_listed(expected, entries, variant);
  });
}

TEST_F(Corpus, EveryLegalGameSurvivesWritingAndReading) {
  each_file([](const json&, const std::string& bytes, Variant variant) {
    for (const Entry& entry : read_all(bytes, {.variant = variant})) {
      if (entry.error) continue;
      const std::string written = write_game(entry.record);
      const auto again = read_all(written);
      ASSERT_EQ(again.size(), 1U) << written;
      EXPECT_EQ(again[0].final_position, entry.final_position) << written;
      EXPECT_EQ(again[0].record.notes, entry.record.notes) << written;
      EXPECT_EQ(write_game(again[0].record), written);
    }
  });
}

TEST_F(Corpus, EveryGameGoesToATreeAndBackWhole) {
  std::size_t plies_in_variations = 0;
  each_file([&](const json&, const std::string& bytes, Variant variant) {
    for (const Entry& entry : read_all(bytes, {.variant = variant})) {
      const GameTree tree{entry.record};
      const Record back = tree.record();
      EXPECT_EQ(back.notes, entry.record.notes) << "game " << entry.number;
      EXPECT_EQ(write_game(back), write_game(entry.record));
      plies_in_variations += tree.size() - 1 - back.moves.size();
    }
  });
  EXPECT_GT(plies_in_variations, 0U);
}

}  // namespace
}  // namespace crownhead::rules::pdn
