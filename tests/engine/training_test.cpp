#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "engine/eval/features.hpp"
#include "engine/training/fit.hpp"
#include "engine/training/round_file.hpp"
#include "engine/training/trainer.hpp"
#include "tests/engine/games.hpp"

namespace crownhead::engine {
namespace {

using rules::Variant;
using testing::HasSubstr;

TEST(Weights, EveryVariantHasTrainedOnesAndAllFitInTwelveMegabytes) {
  std::size_t bytes = 0;
  for (const Variant variant : rules::all_variants) {
    EXPECT_FALSE(built_in_weights(variant) == material_weights(variant)) << rules_of(variant).id;
    bytes += built_in_weights_file(rules_of(variant).id).size();
  }
  EXPECT_LE(bytes, 12'000'000);
}

TEST(Weights, ReadBackAsTheyWereWritten) {
  Weights weights = material_weights(Variant::english);
  std::size_t cell = 0;
  for (const int early : {-32'000, -129, -128, -127, 0, 127, 128, 32'000}) {
    for (const int late : {-32'000, -128, -1, 0, 128, 32'000}) {
      weights.cells[cell] = Cell::of(early, late);
      EXPECT_EQ(weights.cells[cell].early(), early);
      EXPECT_EQ(weights.cells[cell++].late(), late);
    }
  }
  EXPECT_TRUE(*read_weights(Variant::english, write_weights(weights)) == weights);
}

TEST(Weights, ABadFileIsRefusedWithItsFault) {
  const std::string file = write_weights(material_weights(Variant::english));
  EXPECT_THAT(read_weights(Variant::russian, file).error(), HasSubstr("not russian weights"));
  EXPECT_THAT(read_weights(Variant::english, file.substr(0, file.size() - 1)).error(),
              HasSubstr("cut short"));
  EXPECT_THAT(read_weights(Variant::english, file + "x").error(), HasSubstr("other data"));
}

TEST(Lessons, BlendTheScoresThatFollowUpToAnExploringMove) {
  const PlayedGame played{{0, 0}, {0, -1000}, {0, PlayedPly::explored}};
  std::vector<Lesson> lessons;
  ASSERT_TRUE(add_lessons(Variant::international, played, 0.5, 0, lessons));
  ASSERT_EQ(lessons.size(), 2);
  EXPECT_NEAR(lessons[0].points, 0, 0.01);
  EXPECT_NEAR(lessons[1].points, 0.75, 0.01);
  EXPECT_FALSE(add_lessons(Variant::international, {{9, 0}}, 0.5, 0, lessons));
}

TEST(Fit, FindsWhatASquareIsWorthInPositionsThatItHasNotSeen) {
  const rules::Square square = rules_of(Variant::english).board.at(4, 3);
  std::vector<Lesson> lessons;
  for (int seed = 0; seed < 200; ++seed) {
    const rules::Game game = random_game(Variant::english, 24, seed);
    for (int ply = 0; ply <= game.ply(); ++ply) {
      const rules::Position& at = game.position_at(ply);
      const bool good = rules::has(
          at.pieces[at.turn],
          at.turn == rules::Side::white ? square : turned(rules_of(Variant::english).board, square));
      lessons.push_back({at.pieces, at.kings, at.turn, good ? 0.8F : 0.2F, 0});
    }
  }
  const std::span<const Lesson> all{lessons};
  EXPECT_LT(error_of(fit(Variant::english, all.first(4500), 1), all.subspan(4500)), 0.15);
  EXPECT_GT(error_of(material_weights(Variant::english), all.subspan(4500)), 0.3);
}

class Trainer : public testing::Test {
 protected:
  ~Trainer() override { std::filesystem::remove_all(root); }

  Training training(const char* folder, int games, int threads = 1) const {
    return {.variant = Variant::brazilian,
            .folder = root / folder,
            .games = games,
            .nodes = 1,
            .threads = threads};
  }
  static auto run(const Training& training) {
    return train(training, [](const TrainingProgress&) {});
  }

  std::filesystem::path root = testing::TempDir() + "crownhead-training-" + std::to_string(getpid());
};

TEST_F(Trainer, ARunThatWasBrokenOffEndsAsOneThatWasNotOnAnyNumberOfThreads) {
  const auto break_off = [](const TrainingProgress&) { throw std::runtime_error("power cut"); };
  EXPECT_THROW(static_cast<void>(train(training("resumed", 110), break_off)), std::runtime_error);
  std::vector<int> rounds;
  const auto resumed =
      train(training("resumed", 110), [&](const TrainingProgress& at) { rounds.push_back(at.round); });

  EXPECT_EQ(rounds, std::vector{2});
  EXPECT_TRUE(*resumed == *run(training("straight", 110, 3)));
  std::ifstream file{weights_file(training("resumed", 110)), std::ios::binary};
  EXPECT_TRUE(std::string(std::istreambuf_iterator{file}, {}) == write_weights(*resumed));
}

TEST_F(Trainer, NamesADamagedRoundAndAFolderThatItCannotMake) {
  std::filesystem::create_directories(root / "cut");
  const std::filesystem::path round = root / "cut" / "brazilian-1.games";
  ASSERT_TRUE(write_round(round, {{{0, 0}, {0, 0}}}));
  std::filesystem::resize_file(round, std::filesystem::file_size(round) - 1);
  EXPECT_THAT(run(training("cut", 5)).error(), HasSubstr("brazilian-1.games is damaged"));
  EXPECT_THAT(run(training("cut/brazilian-1.games/below", 5)).error(), HasSubstr("Cannot make the folder"));
}

}  // namespace
}  // namespace crownhead::engine
